class Main {
    void run() {
        yield 1; // error: yield_outside_switch
    }
}
