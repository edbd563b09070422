package java.lang;

import java.io.Console;
import java.io.InputStream;
import java.io.PrintStream;
import jdk.internal.Host;
import jdk.internal.StandardInput;
import jdk.internal.StandardOutput;

public final class System {
    public static final InputStream in = new StandardInput();
    public static final PrintStream out = new PrintStream(new StandardOutput(Host.OUT), true);
    public static final PrintStream err = new PrintStream(new StandardOutput(Host.ERR), true);

    private System() {}

    // These three are native because the fields that they set are final.
    public static native void setIn(InputStream in);

    public static native void setOut(PrintStream out);

    public static native void setErr(PrintStream err);

    public static native void arraycopy(Object source, int from, Object target, int to, int count);

    public static native int identityHashCode(Object value);

    public static Console console() {
        return null;
    }

    public static long currentTimeMillis() {
        return Host.currentTimeMillis();
    }

    public static long nanoTime() {
        return Host.nanoTime();
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static void exit(int status) {
        Host.exit(status);
    }

    /** Only a hint: the machine collects when it needs room. */
    public static void gc() {}

    public static String getProperty(String key) {
        return SystemProperties.get(key);
    }

    public static String getProperty(String key, String fallback) {
        String value = SystemProperties.get(key);
        return value == null ? fallback : value;
    }

    public static String setProperty(String key, String value) {
        return SystemProperties.set(key, value);
    }

    public static String clearProperty(String key) {
        return SystemProperties.clear(key);
    }

    /** A program's environment is empty. */
    public static String getenv(String name) {
        if (name == null) {
            throw new NullPointerException();
        }
        return null;
    }
}
