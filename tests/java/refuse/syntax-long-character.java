class Main {
    void run(int age) {
        String name = 'Rex'; // error: long_character
    }
}
