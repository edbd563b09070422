class Main {
    void run() {
        while (1 > 2) { // error: unreachable_statement
            run();
        }
    }
}
