abstract class Shape {
    abstract double area();
}

class Square extends Shape { // error: override_return_type
    int area() {
        return 1;
    }
}
