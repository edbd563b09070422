class Main {
    void run() {
        java.util.List.of(1).of(2); // error: static_interface_method
    }
}
