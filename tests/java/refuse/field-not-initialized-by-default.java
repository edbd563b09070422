class Pet {
    final String name; // error: field_not_initialized
}
