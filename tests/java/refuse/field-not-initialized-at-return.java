class Pet {
    final int age;

    Pet(int age) {
        if (age < 0) {
            return; // error: field_not_initialized
        }
        this.age = age;
    }
}
