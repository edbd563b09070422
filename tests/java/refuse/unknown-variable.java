class Main {
    void run() {
        energy = 1; // error: unknown_variable
    }
}
