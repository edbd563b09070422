class Main {
    void run() {
        Object text = String.this; // error: not_enclosing
    }
}
