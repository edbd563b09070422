class Pet {
    void feed(int amount, int amount) {} // error: duplicate_parameter
}
