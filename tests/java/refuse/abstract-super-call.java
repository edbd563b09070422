abstract class Piece {
    abstract void move();
}

class Rook extends Piece {
    void move() {
        super.move(); // error: abstract_super_call
    }
}
