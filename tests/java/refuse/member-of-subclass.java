class Animal {}

class Dog extends Animal {
    void bark() {}
}

class Main {
    void run() {
        Animal pet = new Dog();
        pet.bark(); // error: member_of_subclass
    }
}
