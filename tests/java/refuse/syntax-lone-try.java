class Main {
    void run(int age) {
        try { // error: lone_try
            age++;
        }
        age--;
    }
}
