package java.lang;

/** Lays out a throwable with its frames, what it suppressed, and its causes. */
final class TraceText {
    private record Shown(Throwable thrown, Shown earlier) {}

    private final StringBuilder text = new StringBuilder();
    private Shown shown;

    private TraceText() {}

    /** The lines, without an end to the last one. */
    static String of(Throwable thrown) {
        TraceText trace = new TraceText();
        trace.add(thrown, "\n", "", new StackTraceElement[0]);
        return trace.text.substring(1);
    }

    private void add(Throwable thrown, String lineStart, String caption, StackTraceElement[] outerFrames) {
        text.append(lineStart).append(caption);
        if (isShown(thrown)) {
            text.append("[CIRCULAR REFERENCE: ").append(thrown).append(']');
            return;
        }
        shown = new Shown(thrown, shown);
        text.append(thrown);
        StackTraceElement[] frames = thrown.frames();
        int shared = sharedCount(frames, outerFrames);
        for (int i = 0; i < frames.length - shared; i++) {
            text.append(lineStart).append("\tat ").append(frames[i]);
        }
        if (shared > 0) {
            text.append(lineStart).append("\t... ").append(shared).append(" more");
        }
        for (Throwable suppressed : thrown.getSuppressed()) {
            add(suppressed, lineStart + "\t", "Suppressed: ", frames);
        }
        Throwable cause = thrown.getCause();
        if (cause != null) {
            add(cause, lineStart, "Caused by: ", frames);
        }
    }

    private boolean isShown(Throwable thrown) {
        Shown entry = shown;
        while (entry != null && entry.thrown() != thrown) {
            entry = entry.earlier();
        }
        return entry != null;
    }

    private static int sharedCount(StackTraceElement[] first, StackTraceElement[] second) {
        int most = Math.min(first.length, second.length);
        int count = 0;
        while (count < most && first[first.length - 1 - count].equals(second[second.length - 1 - count])) {
            count++;
        }
        return count;
    }
}
