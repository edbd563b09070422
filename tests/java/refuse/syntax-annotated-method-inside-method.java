class Main {
    void eat() {

    @Override
    public String toString() { // error: method_inside_method
        return "";
    }
}
