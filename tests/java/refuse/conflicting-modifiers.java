abstract class Shape {
    private abstract double area(); // error: conflicting_modifiers
}
