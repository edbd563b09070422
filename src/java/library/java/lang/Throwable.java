package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import jdk.internal.Host;

public class Throwable implements Serializable {
    private final String message;
    private Throwable cause;
    private boolean isCauseSet;
    private Throwable[] suppressed;
    private boolean ignoresSuppressed;
    private boolean lacksTrace;
    /** The trace as it was captured, until somebody asks for its {@code frames}. */
    private int[] trace;
    private StackTraceElement[] frames;

    public Throwable() {
        this((String) null);
    }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
        if (hasTrace) {
            fillInStackTrace();
        }
        this.message = message;
        this.cause = cause;
        isCauseSet = true;
        ignoresSuppressed = !suppresses;
        lacksTrace = !hasTrace;
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (isCauseSet) {
            String name = cause == null ? "a null" : cause.toString();
            throw new IllegalStateException("Can't overwrite cause with " + name, this);
        }
        if (cause == this) {
            throw new IllegalArgumentException("Self-causation not permitted", this);
        }
        this.cause = cause;
        isCauseSet = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this) {
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        }
        if (other == null) {
            throw new NullPointerException("Cannot suppress a null exception.");
        }
        if (!ignoresSuppressed) {
            Throwable[] earlier = getSuppressed();
            suppressed = new Throwable[earlier.length + 1];
            System.arraycopy(earlier, 0, suppressed, 0, earlier.length);
            suppressed[earlier.length] = other;
        }
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        if (!lacksTrace) {
            trace = Host.captureTrace(this);
            frames = null;
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        return frames().clone();
    }

    final StackTraceElement[] frames() {
        if (frames == null) {
            frames = trace == null ? new StackTraceElement[0] : Host.describeTrace(trace);
        }
        return frames;
    }

    public void setStackTrace(StackTraceElement[] stackTrace) {
        for (int i = 0; i < stackTrace.length; i++) {
            if (stackTrace[i] == null) {
                throw new NullPointerException("stackTrace[" + i + "]");
            }
        }
        if (!lacksTrace) {
            frames = stackTrace.clone();
        }
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.println(TraceText.of(this));
    }

    public void printStackTrace(PrintWriter out) {
        out.println(TraceText.of(this));
    }

    @Override
    public String toString() {
        String name = getClass().getName();
        String detail = getLocalizedMessage();
        return detail == null ? name : name + ": " + detail;
    }
}
