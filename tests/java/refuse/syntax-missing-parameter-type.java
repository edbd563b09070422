class Main {
    void feed(food) { // error: missing_name
    }
}
