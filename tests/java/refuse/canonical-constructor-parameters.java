record Point(int x) {
    Point(int column) { // error: canonical_constructor_parameters
        this.x = column;
    }
}
