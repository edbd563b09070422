class Main {
    void run(int age) {
        age // a comment
            + 1; // error: not_a_statement
    }
}
