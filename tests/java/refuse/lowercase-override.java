class Pet {
    @override // error: unknown_class
    public String toString() {
        return "pet";
    }
}
