class Main {
    void run(int age) {
        if (age % 2 = 0) { // error: assignment_to_value
        }
    }
}
