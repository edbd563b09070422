import java.io.IOException;

class Main {
    void run() {
        try {
            run();
        } catch (IOException problem) { // error: never_thrown
            run();
        }
    }
}
