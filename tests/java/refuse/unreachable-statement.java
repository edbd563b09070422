class Main {
    void run() {
        return;
        System.out.println("late"); // error: unreachable_statement
    }
}
