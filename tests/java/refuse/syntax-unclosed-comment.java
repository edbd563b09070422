class Main {
    void run(int age) {
        /* age++; // error: unclosed_comment
    }
}
