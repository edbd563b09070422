class Main {
    void run() {
        int[] marks = {1};
        int count = marks.length(); // error: array_length
    }
}
