class Main {
    void run() {
        boolean before = "a" < "b"; // error: bad_operands
    }
}
