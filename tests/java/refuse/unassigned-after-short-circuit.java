class Main {
    void run(boolean known) {
        int size;
        if (known || (size = 1) > 0) {
            System.out.println(size); // error: variable_not_initialized
        }
    }
}
