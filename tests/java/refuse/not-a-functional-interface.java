@FunctionalInterface // error: not_a_functional_interface
interface Shape {
    double area();

    double perimeter();
}
