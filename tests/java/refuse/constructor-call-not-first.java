class Main {
    Main() {
        run();
        super(); // error: constructor_call_not_first
    }

    void run() {
    }
}
