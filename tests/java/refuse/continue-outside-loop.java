class Main {
    void run() {
        continue; // error: continue_outside_loop
    }
}
