interface Shape {
    double area()
    { // error: interface_method_with_body
        return 0;
    }
}
