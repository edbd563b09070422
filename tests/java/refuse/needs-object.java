class Main {
    void run() {
        int energy = 1;
        boolean boxed = energy instanceof Integer; // error: needs_object
    }
}
