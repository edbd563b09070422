class Pet {
    void feed(int grams) {}

    boolean feed(int spoons) { // error: duplicate_method
        return true;
    }
}
