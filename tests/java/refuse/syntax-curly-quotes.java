class Main {
    void run(int age) {
        String name = “Rex”; // error: curly_quote
    }
}
