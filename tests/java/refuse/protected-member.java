class Main {
    void run() {
        new Object().clone(); // error: protected_member
    }
}
