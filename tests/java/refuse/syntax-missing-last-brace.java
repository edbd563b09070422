class Main {
    void run() {
    } // error: end_of_file
