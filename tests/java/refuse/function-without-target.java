class Main {
    void run() {
        (() -> {}).toString(); // error: function_without_target
    }
}
