class Main {
    void run() {
        outer: while (true) {
            outer: while (true) {} // error: duplicate_label
        }
    }
}
