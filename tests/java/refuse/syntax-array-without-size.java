class Main {
    void run(int age) {
        int[] marks = new int[]; // error: array_without_size
    }
}
