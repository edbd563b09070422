class Main {
    void run(int age) {
        do {
            age++;
        } while (age < 3) // error: missing_semicolon
    }
}
