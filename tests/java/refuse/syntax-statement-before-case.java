class Main {
    void run(int age) {
        switch (age) {
            age++; // error: outside_case
        }
    }
}
