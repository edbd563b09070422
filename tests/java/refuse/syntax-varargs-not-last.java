class Main {
    void sum(int... numbers, int start) { // error: varargs_not_last
    }
}
