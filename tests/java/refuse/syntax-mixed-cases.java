class Main {
    void run(int age) {
        switch (age) {
            case 1 -> age++;
            case 2: // error: mixed_cases
        }
    }
}
