class Main {
    void run() {
        int size = switch (1) { // error: switch_not_exhaustive
            case 1 -> 2;
        };
    }
}
