enum Color {
    WHITE;
    static int count;
    Color() {
        count++; // error: static_field_in_enum_constructor
    }
}
