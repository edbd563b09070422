class Pet {
    private void die() {}
}

class Main {
    void run() {
        new Pet().die(); // error: private_method
    }
}
