class Main {
    void run(int age) {
        if (age > 1)
            int older = age; // error: declaration_as_body
    }
}
