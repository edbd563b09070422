class Main {
    void run() {
        String name = new Object(); // error: needs_downcast
    }
}
