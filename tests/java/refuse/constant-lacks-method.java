enum Operation {
    ADD {
        int apply(int value) {
            return value + 1;
        }
    },
    KEEP; // error: constant_lacks_method

    abstract int apply(int value);
}
