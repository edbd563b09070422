class Animal {
    private void speak() {}
}

class Dog extends Animal {
    @Override // error: overrides_nothing
    void speak() {}
}
