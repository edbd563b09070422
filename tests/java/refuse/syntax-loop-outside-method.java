class Main {
    while (true) { // error: statement_outside_method
    }
}
