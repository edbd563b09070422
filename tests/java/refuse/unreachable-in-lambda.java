class Main {
    void run() {
        Runnable task = () -> {
            throw new IllegalStateException();
            ; // error: unreachable_statement
        };
    }
}
