package java.io;

import jdk.internal.Ranges;

public class StringReader extends Reader {
    private final String text;
    private final int length;
    private int position;
    private int mark;
    private boolean closed;

    public StringReader(String s) {
        text = s;
        length = s.length();
    }

    @Override
    public int read() throws IOException {
        requireOpen();
        return position < length ? text.charAt(position++) : -1;
    }

    @Override
    public int read(char[] buffer, int start, int count) throws IOException {
        requireOpen();
        Ranges.check(start, count, buffer.length);
        int taken = Math.min(count, length - position);
        text.getChars(position, position + taken, buffer, start);
        position += taken;
        return taken == 0 && count > 0 ? -1 : taken;
    }

    @Override
    public long skip(long count) throws IOException {
        requireOpen();
        int skipped = position == length ? 0 : (int) Math.max(-position, Math.min(count, length - position));
        position += skipped;
        return skipped;
    }

    @Override
    public boolean ready() throws IOException {
        requireOpen();
        return true;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) throws IOException {
        if (limit < 0) {
            throw new IllegalArgumentException("Read-ahead limit < 0");
        }
        requireOpen();
        mark = position;
    }

    @Override
    public void reset() throws IOException {
        requireOpen();
        position = mark;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw Buffers.closed();
        }
    }
}
