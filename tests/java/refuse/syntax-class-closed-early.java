class Main {
    void eat() {
    }}

    public static void main(String[] arguments) { // error: outside_class
    }
}
