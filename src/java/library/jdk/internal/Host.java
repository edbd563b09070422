package jdk.internal;

/** What the library asks of the machine that runs it. */
public final class Host {
    public static final int OUT = 1;
    public static final int ERR = 2;

    private Host() {}

    /** Writes text as UTF-8. */
    public static native void write(int stream, char[] text, int start, int count);

    public static native void writeBytes(int stream, byte[] bytes, int start, int count);

    /** Waits for standard input, and gives at most one line of it. Returns -1 at its end. */
    public static native int read(byte[] buffer, int start, int count);

    public static native int available();

    public static native void exit(int status);

    /** Stops the run at something that we lack. It never returns, but {@code throw} tells the checker so. */
    public static native RuntimeException unsupported(String what);

    /** Either "en-US" or "pt-BR". */
    public static native String locale();

    /** A new value at each call, drawn from the run's seed. */
    public static native long seed();

    public static native long nanoTime();

    public static native long currentTimeMillis();

    /** Moves the clocks on, without waiting. */
    public static native void sleep(long millis);

    public static native Object newArray(Class<?> component, int length);

    /** The calls in progress, in a form that is cheap to take and that only {@code describeTrace} reads. */
    public static native int[] captureTrace(Throwable thrown);

    public static native StackTraceElement[] describeTrace(int[] trace);
}
