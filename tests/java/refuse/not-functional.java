class Main {
    void run() {
        Object task = () -> {}; // error: not_functional
    }
}
