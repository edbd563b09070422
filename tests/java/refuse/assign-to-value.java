class Main {
    int size() { return 1; }

    void run() {
        size()++; // error: assign_to_value
    }
}
