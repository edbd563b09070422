record Point(int x) {
    int x() { // error: improper_accessor
        return x;
    }
}
