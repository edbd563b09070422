class Main {
    void run() {
        new java.util.ArrayList<?>(); // error: new_without_class
    }
}
