class Pet implements Comparable<Pet> { // error: abstract_method_not_implemented
    public int compareto(Pet other) {
        return 0;
    }
}
