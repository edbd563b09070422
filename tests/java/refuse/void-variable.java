class Pet {
    java.util.List<void[]> meals; // error: void_variable
}
