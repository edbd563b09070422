class Main {
    void run() {
        for (;;) {
            continue;
        }
        int late = 1; // error: unreachable_statement
    }
}
