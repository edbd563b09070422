abstract class Animal implements Comparable<Animal> {}

abstract class Dog extends Animal implements Comparable<Dog> {} // error: inherited_twice
