class Main {
    void run() {
        int energy = "1"; // error: text_as_number
    }
}
