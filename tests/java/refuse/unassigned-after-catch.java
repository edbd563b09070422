class Main {
    int parse(String text) {
        int number;
        try {
            number = Integer.parseInt(text);
        } catch (NumberFormatException problem) {
            System.out.println("no");
        }
        return number; // error: variable_not_initialized
    }
}
