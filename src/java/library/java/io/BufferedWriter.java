package java.io;

import jdk.internal.Ranges;

public class BufferedWriter extends Writer {
    private final Writer out;
    /** Null once closed. */
    private char[] buffer;
    private int size;

    public BufferedWriter(Writer out) {
        this(out, Buffers.DEFAULT_SIZE);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        this.out = out;
        buffer = new char[Buffers.checkedSize(size)];
    }

    @Override
    public void write(char[] text, int start, int count) throws IOException {
        requireOpen();
        Ranges.checkWithoutMessage(start, count, text.length);
        if (count >= buffer.length) {
            drain();
            out.write(text, start, count);
        } else {
            write(new String(text, start, count), 0, count);
        }
    }

    @Override
    public void write(String s, int start, int count) throws IOException {
        requireOpen();
        int done = 0;
        while (done < count) {
            int taken = Math.min(count - done, buffer.length - size);
            s.getChars(start + done, start + done + taken, buffer, size);
            size += taken;
            done += taken;
            if (size == buffer.length) {
                drain();
            }
        }
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    public void flush() throws IOException {
        requireOpen();
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (buffer != null) {
            try (out) {
                drain();
            } finally {
                buffer = null;
            }
        }
    }

    private void drain() throws IOException {
        if (size > 0) {
            out.write(buffer, 0, size);
            size = 0;
        }
    }

    private void requireOpen() throws IOException {
        if (buffer == null) {
            throw Buffers.closed();
        }
    }
}
