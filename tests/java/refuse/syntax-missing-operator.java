class Main {
    void run(int age) {
        System.out.println("age: " age); // error: missing_operator
    }
}
