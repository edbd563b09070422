package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) {
        this(out, Buffers.DEFAULT_SIZE);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        buf = new byte[Buffers.checkedSize(size)];
    }

    @Override
    public void write(int value) throws IOException {
        if (count == buf.length) {
            drain();
        }
        buf[count++] = (byte) value;
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        if (length > buf.length - count) {
            drain();
        }
        if (length >= buf.length) {
            out.write(bytes, start, length);
        } else {
            System.arraycopy(bytes, start, buf, count, length);
            count += length;
        }
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        if (count > 0) {
            out.write(buf, 0, count);
            count = 0;
        }
    }
}
