class Main {
    void run() {
        int size;
        new Object() {
            int read() {
                return size; // error: variable_not_initialized
            }
        };
    }
}
