class Pet {
    private Pet() {}
}

class Main {
    void run() {
        new Pet(); // error: private_constructor
    }
}
