class Main {
    void parse(String text) {
        final int number;
        try {
            number = Integer.parseInt(text);
        } catch (NumberFormatException problem) {
            number = 0; // error: final_assigned_twice
        }
    }
}
