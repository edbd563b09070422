class Main {
    void run() {
        throw new Exception("no"); // error: unreported_exception
    }
}
