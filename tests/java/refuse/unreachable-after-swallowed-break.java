class Main {
    void run() {
        while (true) {
            try {
                break;
            } finally {
                return;
            }
        }
        run(); // error: unreachable_statement
    }
}
