class Main {
    void run() {
        boolean text = "a" instanceof String same; // error: pattern_always_matches
    }
}
