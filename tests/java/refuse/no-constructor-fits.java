class Main {
    void run() {
        new Main(1); // error: no_constructor_fits
    }
}
