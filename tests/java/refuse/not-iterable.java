class Main {
    void run() {
        for (char letter : "pet") {} // error: not_iterable
    }
}
