class Main {
    void run() {
        Object text = String; // error: class_as_value
    }
}
