class Main {
    void run() {
        System.out.println(run()); // error: void_value
    }
}
