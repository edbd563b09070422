class Main {
    void run() {
        Runnable task = String::length; // error: reference_does_not_fit
    }
}
