class Main {
    void run() {
        int[] marks = {1};
        marks.length = 2; // error: assign_length
    }
}
