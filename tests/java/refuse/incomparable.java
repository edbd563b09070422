class Main {
    void run() {
        boolean same = "a" == new StringBuilder(); // error: incomparable
    }
}
