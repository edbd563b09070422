enum Coin {
    HEADS,
    HEADS // error: duplicate_field
}
