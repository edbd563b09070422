class Main {
    void run() {
        int total = total + 1; // error: variable_not_initialized
    }
}
