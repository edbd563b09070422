class Main {
    void run() {
        int one = 1;
        switch (2) {
            case one: // error: case_not_constant
        }
    }
}
