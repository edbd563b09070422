abstract class Piece {}

class Main {
    void run() {
        new Piece(); // error: new_abstract_class
    }
}
