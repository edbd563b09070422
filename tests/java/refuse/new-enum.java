enum Color { WHITE }

class Main {
    void run() {
        new Color(); // error: new_enum
    }
}
