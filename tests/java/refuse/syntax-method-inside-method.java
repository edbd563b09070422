class Main {
    void eat() {

    public void sleep() { // error: method_inside_method
    }
}
