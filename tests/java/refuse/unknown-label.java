class Main {
    void run() {
        while (true) {
            break outer; // error: unknown_label
        }
    }
}
