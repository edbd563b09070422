class Main {
    void run() {
        int size = switch (1) { // error: switch_without_value
            default -> throw new IllegalStateException();
        };
    }
}
