sealed interface Shape {}

record Square() implements Shape {
    Shape other() {
        return new Shape() {}; // error: local_class_extends_sealed
    }
}
