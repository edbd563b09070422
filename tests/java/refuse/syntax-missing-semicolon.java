class Main {
    void run(int age) {
        age = 1 // error: missing_semicolon

        age++;
    }
}
