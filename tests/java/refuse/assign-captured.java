class Main {
    void run() {
        int count = 0;
        new Object() {
            void add() {
                count = 1; // error: assign_captured
            }
        };
    }
}
