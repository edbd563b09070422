class Main {
    void run(int age) {
        java.util.List<> names; // error: misplaced_diamond
    }
}
