class Main {
    void run() {
        int half = 0.5; // error: lossy_conversion
    }
}
