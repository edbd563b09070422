class Main {
    void run() {
        int energy = 1;
        enegry++; // error: misspelled
    }
}
