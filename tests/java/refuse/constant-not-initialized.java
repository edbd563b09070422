class Team {
    static final int SIZE; // error: constant_not_initialized
}
