class Main {
    void run() {
        switch (1.5) {} // error: bad_selector
    }
}
