enum Color {
    WHITE;
    Color() {
        super(); // error: super_in_enum
    }
}
