class Main {
    void run() {
        int energy = 1;
        energy[0] = 2; // error: not_an_array
    }
}
