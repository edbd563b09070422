record Point(int x) {
    Point() { // error: record_constructor_must_delegate
        System.out.println("origin");
    }
}
