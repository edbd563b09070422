class Main {
    void run() {
        char first = "pet"[0]; // error: index_needs_method
    }
}
