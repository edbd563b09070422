class Pet {
    @Override // error: overrides_nothing
    public boolean equals(Pet other) {
        return true;
    }
}
