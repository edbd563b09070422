class Main {
    void run() {
        int marks = {1, 2}; // error: array_literal_for_other_type
    }
}
