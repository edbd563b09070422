class Pet {
    private int energy;
}

class Main {
    void run() {
        new Pet().energy = 999; // error: private_field
    }
}
