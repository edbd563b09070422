class Main {
    void run() {
        int size = switch (1) {
            case 0 -> 0;
            default -> {
                return; // error: jump_out_of_switch_value
            }
        };
    }
}
