class Main {
    void run(int age) {
        switch (age) {
            case 1 -> return; // error: statement_after_arrow
        }
    }
}
