class Main {
    void run() {
        run(1); // error: no_overload_fits
    }
}
