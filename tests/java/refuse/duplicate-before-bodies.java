class Main {
    Color color = Color.GREEN;
}

enum Color {
    RED,
    RED // error: duplicate_field
}
