class Main {
    void run(int age) {
        var low = 1, high = 2; // error: var_for_several
    }
}
