class Main {
    void run(String name) {
        name = name.trim();
        class Greeter {
            String greet() {
                return name; // error: class_uses_changed_variable
            }
        }
    }
}
