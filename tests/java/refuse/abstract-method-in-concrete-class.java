class Shape { // error: abstract_method_in_concrete_class
    abstract double area();
}
