class Main {
    void run() {
        switch (2) {
            case 1:
            case 1: // error: duplicate_case
        }
    }
}
