import java.util.Scanner;

class Main {
    void run() {
        try (Scanner input = new Scanner("1")) {
            input = null; // error: resource_assigned
        }
    }
}
