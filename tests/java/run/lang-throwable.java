import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        messages();
        causes();
        traces();
    }

    static class Quiet extends RuntimeException {
        Quiet() {
            super("quiet", null, false, false);
        }
    }

    static class Loud extends Exception {
        @Override
        public String getMessage() {
            return "loud";
        }
    }

    static void messages() {
        Exception cause = new IOException("disk");
        show(new Exception(), new Error("m"), new RuntimeException(cause));
        show(new Loud(), new Exception(new Loud()));
        show(new IndexOutOfBoundsException(3), new ArrayIndexOutOfBoundsException(4));
        show(new AssertionError(1.5));
        show(new StringIndexOutOfBoundsException(5), new AssertionError(cause).getCause());
        show(new UncheckedIOException(new IOException()));
        show(new ExceptionInInitializerError(cause).getException());
    }

    static void causes() {
        Exception first = new Exception("first");
        attempt(() -> first.initCause(first), () -> first.initCause(new Loud()).getCause());
        attempt(() -> first.initCause(null), () -> new Exception("m", null).initCause(first));
        fails(() -> first.addSuppressed(first), () -> first.addSuppressed(null));
        Quiet quiet = new Quiet();
        quiet.addSuppressed(first);
        show(quiet.getSuppressed().length, quiet.fillInStackTrace().getStackTrace().length);
    }

    static Exception wrapped() {
        Exception inner = new IllegalStateException("inner");
        Exception outer = new Exception("outer", inner);
        outer.addSuppressed(new RuntimeException("beside", new Loud()));
        inner.initCause(outer);
        return outer;
    }

    static void traces() {
        wrapped().printStackTrace(System.out);
        StringWriter text = new StringWriter();
        new Quiet().printStackTrace(new PrintWriter(text));
        StackTraceElement top = wrapped().getStackTrace()[0];
        show(text, top, top.getClassName(), top.getMethodName(), top.getFileName(), top.getLineNumber());
        Exception forged = new Exception();
        forged.setStackTrace(new StackTraceElement[] {
            new StackTraceElement("A", "b", null, 1), new StackTraceElement("A", "c", "A.java", -2),
        });
        forged.printStackTrace(System.out);
        show(Thread.currentThread().getStackTrace()[1], Thread.currentThread().getStackTrace()[2]);
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }

    interface Step {
        void run() throws Exception;
    }

    static void fails(Step... steps) {
        for (Step step : steps) {
            try {
                step.run();
                System.out.println("no exception");
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
