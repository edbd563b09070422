class Main {
    static { // error: initializer_never_ends
        throw new IllegalStateException();
    }
}
