class Main {
    void run() {
        java.util.function.Supplier<int[]> make = int[]::new; // error: array_reference_takes_length
    }
}
