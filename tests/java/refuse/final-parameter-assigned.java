class Main {
    void grow(final int age) {
        age = age + 1; // error: final_parameter_assigned
    }
}
