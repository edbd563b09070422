class Main {
    int pick(boolean first) {
        int chosen;
        if (first) {
            chosen = 1;
        }
        return chosen; // error: variable_not_initialized
    }
}
