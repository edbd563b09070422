class Main {
    void run() {
        throw "tired"; // error: not_throwable
    }
}
