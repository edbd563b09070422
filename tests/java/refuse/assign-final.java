class Main {
    void run() {
        final int limit = 1;
        limit = 2; // error: assign_final
    }
}
