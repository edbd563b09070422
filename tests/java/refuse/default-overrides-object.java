interface Named {
    default String toString() { // error: default_overrides_object
        return "named";
    }
}
