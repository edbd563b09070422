class Main {
    void run() {
        sleep(); // error: unknown_method
    }
}
