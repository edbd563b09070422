class Main {
    void run(int age) {
        int[] marks = new int[2] {1, 2}; // error: array_with_size_and_values
    }
}
