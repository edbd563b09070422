class Pet {
    public void toString() {} // error: override_return_type
}
