class Main {
    void run() {
        this.energy = 1; // error: unknown_field
    }
}
