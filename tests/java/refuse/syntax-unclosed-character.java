class Main {
    void run(int age) {
        char initial = 'R; // error: unclosed_character
    }
}
