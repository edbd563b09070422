void greet() { // error: outside_class
}
