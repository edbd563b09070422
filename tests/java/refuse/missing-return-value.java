class Main {
    int size() {
        return; // error: missing_return_value
    }
}
