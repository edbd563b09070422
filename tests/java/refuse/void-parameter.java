class Pet {
    void feed(void food) {} // error: void_parameter
}
