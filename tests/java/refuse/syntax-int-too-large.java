class Main {
    void run(int age) {
        long people = 8000000000; // error: int_too_large
    }
}
