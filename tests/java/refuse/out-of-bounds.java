class Sum<T extends Number> {
    Sum<String> words; // error: out_of_bounds
}
