class Main {
    int size(int code) {
        return switch (code) {
            case 1 -> {
                System.out.println("one");
            } // error: missing_yield
            default -> 0;
        };
    }
}
