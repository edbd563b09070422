class Pet {
    @Override // error: static_override
    static void feed() {}
}
