class Main {
    void run() {
        Runnable task = () -> 1; // error: lambda_gives_value
    }
}
