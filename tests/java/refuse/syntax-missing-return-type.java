class Main {
    public Pet() { // error: missing_return_type
    }
}
