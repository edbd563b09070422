class Main {
    void run(int age) {
        String folder = "C:\docs"; // error: bad_escape
    }
}
