class Main {
    static void rest() {}

    void run() {
        Runnable task = this::rest; // error: static_reference_on_object
    }
}
