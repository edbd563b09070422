abstract class Shape {
    abstract double area() { // error: unwanted_body
        return 0;
    }
}
