record Point(int x) {
    { // error: record_initializer
        System.out.println("new");
    }
}
