class Pet {
    final int age;

    Pet() {
        System.out.println(this.age); // error: field_read_too_early
        age = 1;
    }
}
