class Main {
    void run() {
        boolean alive = 1; // error: incompatible_types
    }
}
