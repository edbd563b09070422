class Main {
    void run() {
        Runnable task = new Runnable() { // error: method_not_implemented
            public void start() {}
        };
    }
}
