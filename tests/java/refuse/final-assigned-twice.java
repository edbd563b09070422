class Pet {
    final int age;

    Pet(int age) {
        this.age = age;
    }

    Pet() {
        this(0);
        age = 1; // error: final_assigned_twice
    }
}
