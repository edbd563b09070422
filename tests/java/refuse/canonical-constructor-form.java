record Point(int x) {
    Point(int x) throws Exception { // error: canonical_constructor_form
        this.x = x;
    }
}
