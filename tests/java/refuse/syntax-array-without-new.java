class Main {
    void run(int age) {
        int[] marks;
        marks = {1, 2}; // error: array_without_new
    }
}
