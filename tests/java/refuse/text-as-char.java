class Main {
    void run() {
        char letter = "a"; // error: text_as_char
    }
}
