class Main {
    void run() {
        boolean number = "1" instanceof Integer; // error: never_an_instance
    }
}
