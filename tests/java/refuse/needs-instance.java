class Main {
    int energy;
    static int read() {
        return energy; // error: needs_instance
    }
}
