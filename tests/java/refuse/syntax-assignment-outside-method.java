class Main {
    int age;
    age = 1; // error: statement_outside_method
}
