class Main {
    void run() {
        new Main().new Pet(); // error: no_inner_class
    }
}
