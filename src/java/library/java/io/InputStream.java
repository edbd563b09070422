package java.io;

import jdk.internal.Ranges;

public abstract class InputStream implements Closeable {
    private static final int PIECE = 8192;

    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] buffer) throws IOException {
        return read(buffer, 0, buffer.length);
    }

    public int read(byte[] buffer, int start, int count) throws IOException {
        Ranges.check(start, count, buffer.length);
        for (int done = 0; done < count; done++) {
            int value = read();
            if (value < 0) {
                return done == 0 ? -1 : done;
            }
            buffer[start + done] = (byte) value;
        }
        return count;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("len < 0");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copyTo(bytes, count);
        return bytes.toByteArray();
    }

    public int readNBytes(byte[] buffer, int start, int count) throws IOException {
        Ranges.check(start, count, buffer.length);
        byte[] bytes = readNBytes(count);
        System.arraycopy(bytes, 0, buffer, start, bytes.length);
        return bytes.length;
    }

    public long skip(long count) throws IOException {
        return copyTo(OutputStream.nullOutputStream(), count);
    }

    public long transferTo(OutputStream out) throws IOException {
        return copyTo(out, Long.MAX_VALUE);
    }

    private long copyTo(OutputStream out, long most) throws IOException {
        byte[] piece = new byte[PIECE];
        long done = 0;
        while (done < most) {
            int count = read(piece, 0, (int) Math.min(PIECE, most - done));
            if (count < 0) {
                break;
            }
            out.write(piece, 0, count);
            done += count;
        }
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {}
}
