class Main {
    void run(AutoCloseable source) {
        try (AutoCloseable resource = source) { // error: unreported_exception
            run(resource);
        }
    }
}
