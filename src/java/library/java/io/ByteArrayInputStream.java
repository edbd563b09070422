package java.io;

import jdk.internal.Ranges;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] buf) {
        this(buf, 0, buf.length);
    }

    public ByteArrayInputStream(byte[] buf, int start, int length) {
        this.buf = buf;
        pos = start;
        mark = start;
        count = Math.min(start + length, buf.length);
    }

    @Override
    public int read() {
        return pos < count ? buf[pos++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int start, int wanted) {
        Ranges.check(start, wanted, buffer.length);
        if (pos >= count) {
            return -1;
        }
        int taken = Math.min(wanted, count - pos);
        System.arraycopy(buf, pos, buffer, start, taken);
        pos += taken;
        return taken;
    }

    @Override
    public byte[] readAllBytes() {
        byte[] rest = new byte[available()];
        read(rest, 0, rest.length);
        return rest;
    }

    @Override
    public int readNBytes(byte[] buffer, int start, int wanted) {
        return Math.max(0, read(buffer, start, wanted));
    }

    @Override
    public long skip(long wanted) {
        int skipped = (int) Math.max(0, Math.min(wanted, count - pos));
        pos += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        mark = pos;
    }

    @Override
    public void reset() {
        pos = mark;
    }
}
