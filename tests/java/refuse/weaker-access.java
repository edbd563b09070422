class Task implements Runnable {
    void run() {} // error: weaker_access
}
