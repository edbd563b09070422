class Pet {
    Pet(int age) { // error: recursive_constructor
        this(age + 1);
    }
}
