interface Named {
    default String name() {
        return super.toString(); // error: no_superclass
    }
}
