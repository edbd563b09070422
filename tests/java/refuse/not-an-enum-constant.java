enum Color { WHITE }

class Main {
    void run() {
        switch (Color.WHITE) {
            case Color.WHITE: // error: not_an_enum_constant
        }
    }
}
