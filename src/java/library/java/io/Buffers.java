package java.io;

/** What the four buffered streams agree on. */
final class Buffers {
    static final int DEFAULT_SIZE = 8192;

    private Buffers() {}

    static int checkedSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        return size;
    }

    static IOException closed() {
        return new IOException("Stream closed");
    }
}
