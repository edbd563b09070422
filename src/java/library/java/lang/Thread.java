package java.lang;

import java.util.Objects;
import jdk.internal.Host;

/** A program has the one thread that runs its {@code main}. Others can be made, but not started. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static final Thread MAIN = new Thread("main");
    private static int unnamedCount;

    private final Runnable task;
    private String name;
    private int priority = NORM_PRIORITY;
    private boolean daemon;
    private boolean interrupted;

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable task) {
        this(task, "Thread-" + unnamedCount++);
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable task, String name) {
        this.task = task;
        setName(name);
    }

    public static Thread currentThread() {
        return MAIN;
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        Host.sleep(millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        if (millis >= 0 && (nanos < 0 || nanos > 999_999)) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        sleep(nanos > 0 && millis >= 0 && millis < Long.MAX_VALUE ? millis + 1 : millis);
    }

    /** There is no other thread to give way to. */
    public static void yield() {}

    public static boolean interrupted() {
        boolean was = MAIN.interrupted;
        MAIN.interrupted = false;
        return was;
    }

    public void start() {
        throw Host.unsupported("Thread.start");
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public void interrupt() {
        interrupted = true;
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    public final boolean isAlive() {
        return this == MAIN;
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name cannot be null");
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        this.daemon = daemon;
    }

    public StackTraceElement[] getStackTrace() {
        return isAlive() ? new Throwable().getStackTrace() : new StackTraceElement[0];
    }

    @Override
    public String toString() {
        return "Thread[" + name + "," + priority + ",main]";
    }
}
