class Main {
    void run() {
        int size = new java.util.HashMap<String, String>().size; // error: package_member
    }
}
