class Main {
    System.out.println("hi"); // error: statement_outside_method
}
