package jdk.internal;

import java.io.OutputStream;

/** What {@code System.out} and {@code System.err} write to. */
public final class StandardOutput extends OutputStream {
    private static final int CAPACITY = 8192;

    private final int stream;
    /** Single bytes wait here for a flush, and are lost without one, as on the JDK. */
    private byte[] held;
    private int heldCount;

    public StandardOutput(int stream) {
        this.stream = stream;
    }

    public void writeText(char[] text) {
        if (heldCount > 0) {
            flush();
        }
        Host.write(stream, text, 0, text.length);
    }

    @Override
    public void write(int value) {
        if (held == null) {
            held = new byte[CAPACITY];
        } else if (heldCount == CAPACITY) {
            flush();
        }
        held[heldCount++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
        Ranges.check(start, count, bytes.length);
        flush();
        Host.writeBytes(stream, bytes, start, count);
    }

    @Override
    public void flush() {
        if (heldCount > 0) {
            Host.writeBytes(stream, held, 0, heldCount);
            heldCount = 0;
        }
    }
}
