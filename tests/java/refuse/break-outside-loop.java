class Main {
    void run() {
        break; // error: break_outside_loop
    }
}
