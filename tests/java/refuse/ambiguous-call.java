class Main {
    void feed(int a, long b) {}
    void feed(long a, int b) {}

    void run() {
        feed(1, 2); // error: ambiguous_call
    }
}
