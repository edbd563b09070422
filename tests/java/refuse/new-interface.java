class Main {
    void run() {
        new Runnable(); // error: new_interface
    }
}
