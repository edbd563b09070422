class Pet {
    Pet(String name) {}

    Pet(String owner) {} // error: duplicate_method
}
