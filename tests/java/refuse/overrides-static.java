class Animal {
    static void speak() {}
}

class Dog extends Animal {
    void speak() {} // error: overrides_static
}
