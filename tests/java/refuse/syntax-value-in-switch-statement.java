class Main {
    void run(int age) {
        switch (age) {
            case 0 -> age++;
            case 1 -> "one"; // error: not_a_statement
        }
    }
}
