class Main {
    void run() {
        String name = 1; // error: value_as_text
    }
}
