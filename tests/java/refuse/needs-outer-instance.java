class Main {
    class Pet {}
    static Object pet = new Pet(); // error: needs_outer_instance
}
