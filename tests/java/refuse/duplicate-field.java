class Pet {
    int age;
    String age; // error: duplicate_field
}
