class Main {
    void run() {
        Object number = (Integer) new StringBuilder(); // error: impossible_cast
    }
}
