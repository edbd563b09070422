package java.io;

import java.nio.charset.Charset;
import jdk.internal.Encoding;

/** Reads as far ahead as the JDK's does, which is what a second reader of the same stream then misses. */
public class InputStreamReader extends Reader {
    private static final int PIECE = 8192;

    private final InputStream in;
    private final Encoding encoding;
    /** Starts with the {@code held} bytes of a character whose end has not come yet. */
    private final byte[] bytes = new byte[PIECE];
    private int held;
    /** Decoded text, which is unread from {@code position} on. */
    private char[] decoded = {};
    private int position;
    private boolean closed;

    public InputStreamReader(InputStream in) {
        this(Encoding.UTF_8, in);
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(Encoding.named(charset), in);
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(Encoding.of(charset), in);
    }

    private InputStreamReader(Encoding encoding, InputStream in) {
        if (in == null) {
            throw new NullPointerException();
        }
        this.in = in;
        this.encoding = encoding;
    }

    public String getEncoding() {
        return closed ? null : encoding.historicalName();
    }

    @Override
    public int read(char[] buffer, int start, int count) throws IOException {
        if (closed) {
            throw Buffers.closed();
        }
        if ((start | count) < 0 || count > buffer.length - start) {
            throw new IndexOutOfBoundsException();
        }
        while (count > 0 && position == decoded.length) {
            if (!decodeMore()) {
                return -1;
            }
        }
        int left = decoded.length - position;
        int taken = count < left ? count : left;
        System.arraycopy(decoded, position, buffer, start, taken);
        position += taken;
        return taken;
    }

    /** False at the end of the input. */
    private boolean decodeMore() throws IOException {
        int added = in.read(bytes, held, PIECE - held);
        if (added < 0 && held == 0) {
            return false;
        }
        int total = added < 0 ? held : held + added;
        int whole = added < 0 ? held : encoding.wholeLength(bytes, total);
        decoded = encoding.decode(bytes, 0, whole);
        position = 0;
        held = total - whole;
        System.arraycopy(bytes, whole, bytes, 0, held);
        return true;
    }

    @Override
    public boolean ready() throws IOException {
        if (closed) {
            throw Buffers.closed();
        }
        return position < decoded.length || in.available() > 0;
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            in.close();
        }
    }
}
