package jdk.internal;

import java.io.IOException;
import java.io.InputStream;

/** What {@code System.in} starts as. */
public final class StandardInput extends InputStream {
    private boolean closed;

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int start, int count) throws IOException {
        requireOpen();
        if ((start | count) < 0 || count > buffer.length - start) {
            throw new IndexOutOfBoundsException();
        }
        return count == 0 ? 0 : Host.read(buffer, start, count);
    }

    @Override
    public int available() throws IOException {
        requireOpen();
        return Host.available();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }
}
