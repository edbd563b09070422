class Task implements Runnable {
    private void run() {} // error: weaker_access
}
