enum Coin {
    HEADS, TAILS;

    int value() {
        switch (this) {
            case HEADS: return 1;
            case TAILS: return 2;
        }
    } // error: missing_return
}
