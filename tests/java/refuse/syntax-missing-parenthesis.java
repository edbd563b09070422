class Main {
    void run(int age) {
        if (age > 1 // error: missing_closer
        {
        }
    }
}
