class Main {
    void run() {
        while (1) {} // error: not_a_condition
    }
}
