class Main {
    void run() {
        boolean names = new Object() instanceof java.util.List<String>; // error: type_not_known_at_run_time
    }
}
