class Main {
    void run() {
        java.util.function.IntSupplier size = () -> {}; // error: lambda_must_return
    }
}
