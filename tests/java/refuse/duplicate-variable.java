class Main {
    void run() {
        int energy = 1;
        int energy = 2; // error: duplicate_variable
    }
}
