class Main {
    void run() {
        var pet = null; // error: var_without_type
    }
}
