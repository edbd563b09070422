class Main {
    void run(int age) {
        if (age > 1); {
        }
        else { // error: else_without_if
        }
    }
}
