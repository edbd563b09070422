class Animal {
    final void speak() {}
}

class Dog extends Animal {
    void speak() {} // error: overrides_final
}
