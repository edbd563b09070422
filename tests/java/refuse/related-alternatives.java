class Main {
    void run() {
        try {
        } catch (IllegalStateException | RuntimeException problem) {} // error: related_alternatives
    }
}
