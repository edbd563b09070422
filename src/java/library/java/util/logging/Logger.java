package java.util.logging;

import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** As much as the catch blocks that NetBeans writes need: the default setup, which reports on System.err. */
public class Logger {
    private static final Map<String, Logger> NAMED = new HashMap<>();

    private final String name;

    private Logger(String name) {
        this.name = name;
    }

    public static Logger getLogger(String name) {
        return NAMED.computeIfAbsent(Objects.requireNonNull(name), Logger::new);
    }

    public String getName() {
        return name;
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void log(Level level, String message) {
        log(level, message, null);
    }

    public void log(Level level, String message, Throwable thrown) {
        if (level.intValue() < Level.INFO.intValue()) {
            return;
        }
        System.err.printf("%tb %<td, %<tY %<tl:%<tM:%<tS %<Tp %s%n%s: %s%n", new Date(), caller(), level, message);
        if (thrown != null) {
            thrown.printStackTrace();
            System.err.println();
        }
    }

    private String caller() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (!frame.getClassName().equals(Logger.class.getName())) {
                return frame.getClassName() + " " + frame.getMethodName();
            }
        }
        return name;
    }
}
