class Main {
    void run(int age) {
        private int energy = 0; // error: modifier_not_allowed
    }
}
