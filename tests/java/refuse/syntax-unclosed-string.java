class Main {
    void run(int age) {
        String name = "Rex; // error: unclosed_string
    }
}
