class Main {
    void run(int age) {
        int marks[3]; // error: size_in_array_type
    }
}
