class Pet {
    final String name;

    Pet(String name) {
        name = name;
    } // error: field_not_initialized
}
