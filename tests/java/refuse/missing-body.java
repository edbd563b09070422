class Shape {
    double area(); // error: missing_body
}
