class Box<T> {
    static T last; // error: type_variable_in_static
}
