class Main {
    void run() {
        try {
            run();
        } catch (Exception problem) {
            problem = new Exception();
            throw problem; // error: unreported_exception
        }
    }
}
