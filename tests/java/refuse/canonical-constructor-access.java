record Point(int x) {
    private Point {} // error: canonical_constructor_access
}
