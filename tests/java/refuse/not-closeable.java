class Main {
    void run() {
        try (String name = "") {} // error: not_closeable
    }
}
