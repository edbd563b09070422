package java.io;

import java.util.Arrays;
import jdk.internal.Ranges;

public class BufferedInputStream extends FilterInputStream {
    protected volatile byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, Buffers.DEFAULT_SIZE);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        buf = new byte[Buffers.checkedSize(size)];
    }

    /** Reads more if nothing is left. False at the end of the input. */
    private boolean hasMore() throws IOException {
        requireOpen();
        if (pos < count) {
            return true;
        }
        if (markpos < 0 || count - markpos >= Math.max(marklimit, buf.length)) {
            markpos = -1;
            pos = 0;
        } else if (count == buf.length) {
            pos -= markpos;
            int size = Math.max(buf.length, Math.min(pos * 2, marklimit));
            buf = Arrays.copyOfRange(buf, markpos, markpos + size);
            markpos = 0;
        }
        count = pos + Math.max(0, in.read(buf, pos, buf.length - pos));
        return pos < count;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? buf[pos++] & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int start, int wanted) throws IOException {
        requireOpen();
        Ranges.checkWithoutMessage(start, wanted, buffer.length);
        int done = 0;
        while (done < wanted && (done == 0 || available() > 0) && hasMore()) {
            int taken = Math.min(wanted - done, count - pos);
            System.arraycopy(buf, pos, buffer, start + done, taken);
            pos += taken;
            done += taken;
        }
        return done == 0 && wanted > 0 ? -1 : done;
    }

    @Override
    public long skip(long wanted) throws IOException {
        requireOpen();
        if (wanted > 0 && pos == count && markpos < 0) {
            return in.skip(wanted);
        }
        int skipped = wanted > 0 && hasMore() ? (int) Math.min(wanted, count - pos) : 0;
        pos += skipped;
        return skipped;
    }

    @Override
    public int available() throws IOException {
        requireOpen();
        return count - pos + in.available();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int limit) {
        marklimit = limit;
        markpos = pos;
    }

    @Override
    public void reset() throws IOException {
        requireOpen();
        if (markpos < 0) {
            throw new IOException("Resetting to invalid mark");
        }
        pos = markpos;
    }

    @Override
    public void close() throws IOException {
        if (buf != null) {
            buf = null;
            in.close();
        }
    }

    private void requireOpen() throws IOException {
        if (buf == null || in == null) {
            throw Buffers.closed();
        }
    }
}
