class Animal {
    Animal(String name) {}
}

class Dog extends Animal {} // error: missing_super_call
