class Main {
    void run() {
        int energy = 1;
        energy.equals(1); // error: member_of_primitive
    }
}
