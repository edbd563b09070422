class Task implements Runnable {
    public void run() throws Exception {} // error: override_throws
}
