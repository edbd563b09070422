interface Small { int SIZE = 1; }
interface Large { int SIZE = 9; }

class Box implements Small, Large {
    int size = SIZE; // error: ambiguous_field
}
