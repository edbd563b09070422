class Main {
    void run() {
        Runnable task = new Runnable(1) { public void run() {} }; // error: interface_with_arguments
    }
}
