class Main {
    int size(int code) {
        return switch (code) {
            case 1:
                yield 1;
            default:
                System.out.println("other");
        }; // error: missing_yield
    }
}
