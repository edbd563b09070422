class Main {
    void run() throws Exception {
        Runnable task = () -> {
            throw new Exception(); // error: unreported_in_lambda
        };
    }
}
