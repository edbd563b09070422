class Main {
    void run(int age) {
        int month = 09; // error: bad_octal
    }
}
