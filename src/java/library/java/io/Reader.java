package java.io;

import java.util.Objects;

public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public abstract int read(char[] buffer, int start, int count) throws IOException;

    @Override
    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] buffer) throws IOException {
        return read(buffer, 0, buffer.length);
    }

    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        long done = 0;
        while (done < count && read() >= 0) {
            done++;
        }
        return done;
    }

    public long transferTo(Writer out) throws IOException {
        char[] piece = new char[Buffers.DEFAULT_SIZE];
        long done = 0;
        for (int count = read(piece); count >= 0; count = read(piece)) {
            out.write(piece, 0, count);
            done += count;
        }
        return done;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }
}
