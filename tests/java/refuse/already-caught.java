class Main {
    void run() {
        try {
            run();
        } catch (Exception problem) {
            run();
        } catch (ArithmeticException problem) { // error: already_caught
            run();
        }
    }
}
