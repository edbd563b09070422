class Main {
    void run() {
        boolean empty = !1; // error: bad_operand
    }
}
