class Main {
    static int load() throws Exception {
        return 1;
    }

    Object make() {
        return new Object() {
            int size = load(); // error: unreported_exception
        };
    }
}
