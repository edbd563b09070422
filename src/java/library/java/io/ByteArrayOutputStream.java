package java.io;

import java.nio.charset.Charset;
import java.util.Arrays;
import jdk.internal.Ranges;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        buf = new byte[size];
    }

    private void makeRoom(int added) {
        if (added > buf.length - count) {
            buf = Arrays.copyOf(buf, Math.max(buf.length * 2, count + added));
        }
    }

    @Override
    public void write(int value) {
        makeRoom(1);
        buf[count++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        Ranges.check(start, length, bytes.length);
        makeRoom(length);
        System.arraycopy(bytes, start, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public void reset() {
        count = 0;
    }

    public int size() {
        return count;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    @Override
    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(String charset) throws UnsupportedEncodingException {
        return new String(buf, 0, count, charset);
    }

    public String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }
}
