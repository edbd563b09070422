package jdk.internal;

/** What happens around a program's {@code main}. */
public final class Launcher {
    private Launcher() {}

    public static void report(Throwable uncaught) {
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        uncaught.printStackTrace(System.err);
    }
}
