class Main {
    void run() {
        Runnable task = turn -> {}; // error: lambda_parameters
    }
}
