class Main {
    void run() {
        int energy = 0;
        if (energy = 0) {} // error: assignment_as_condition
    }
}
