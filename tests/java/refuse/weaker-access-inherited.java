class Job {
    void run() {}
}

class Task extends Job implements Runnable {} // error: weaker_access
