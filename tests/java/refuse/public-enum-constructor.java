enum Coin {
    HEADS;

    public Coin() {} // error: modifier_not_allowed
}
