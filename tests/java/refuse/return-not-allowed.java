class Main {
    static {
        return; // error: return_not_allowed
    }
}
