class Main {
    void run() {
        final int age;
        Runnable birth = () -> age = 0; // error: final_assigned_in_lambda
    }
}
