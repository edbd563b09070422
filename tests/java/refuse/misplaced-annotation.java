class Pet {
    @Override // error: misplaced_annotation
    Pet() {}
}
