class Main {
    void run() {
        for (int turn = 0; turn < 1; turn++) {}
        turn++; // error: variable_out_of_scope
    }
}
