class Main {
    void run() {
        return 1; // error: returns_value_from_void
    }
}
