class Main {
    void run(int age) {
        age = age +
            ; // error: missing_value
    }
}
