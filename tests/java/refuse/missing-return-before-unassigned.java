class Main {
    void first() {
        int count;
        count++;
    }

    int second() {
    } // error: missing_return
}
