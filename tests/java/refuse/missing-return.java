class Main {
    int sign(int number) {
        if (number > 0) {
            return 1;
        } else if (number <= 0) {
            return -1;
        }
    } // error: missing_return
}
