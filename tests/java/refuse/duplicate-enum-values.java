enum Coin {
    HEADS;

    static int values() { // error: duplicate_method
        return 1;
    }
}
