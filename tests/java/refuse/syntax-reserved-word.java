class Main {
    void run(int age) {
        int class = 1; // error: reserved_word
    }
}
