class Main {
    void run() {
        Object lists = new java.util.List<String>[2]; // error: generic_array
    }
}
