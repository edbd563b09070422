class Main {
    void run(int code) {
        switch (code) {
            case 1:
                int count = 1;
                break;
            default:
                count++; // error: variable_not_initialized
        }
    }
}
