class Main {
    void run(boolean again) {
        final int last;
        while (again) {
            do {
                last = 1; // error: final_assigned_in_loop
            } while (false);
        }
    }
}
