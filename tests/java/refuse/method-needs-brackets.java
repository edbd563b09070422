class Main {
    void run() {
        int size = "pet".length; // error: method_needs_brackets
    }
}
