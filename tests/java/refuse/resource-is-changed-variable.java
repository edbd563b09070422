import java.util.Scanner;

class Main {
    void run(Scanner input) {
        input = new Scanner("1");
        try (input) { // error: resource_is_changed_variable
            input.next();
        }
    }
}
