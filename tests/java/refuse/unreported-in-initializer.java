class Main {
    int size = load(); // error: unreported_in_initializer

    static int load() throws Exception {
        return 1;
    }
}
