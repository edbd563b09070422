class Pet {
    string name; // error: unknown_class
}
