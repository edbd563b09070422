package java.io;

import java.nio.charset.Charset;
import jdk.internal.Encoding;
import jdk.internal.Ranges;

public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private final Encoder encoder;
    /** As on the JDK, nothing reaches the stream until this overflows or is flushed. */
    private final byte[] buffer = new byte[Buffers.DEFAULT_SIZE];
    private int size;
    private boolean closed;

    public OutputStreamWriter(OutputStream out) {
        this(Encoding.UTF_8, out);
    }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(Encoding.named(charset), out);
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(Encoding.of(charset), out);
    }

    private OutputStreamWriter(Encoding encoding, OutputStream out) {
        super(out);
        this.out = out;
        encoder = new Encoder(encoding);
    }

    public String getEncoding() {
        return closed ? null : encoder.encoding.historicalName();
    }

    @Override
    public void write(char[] text, int start, int count) throws IOException {
        requireOpen();
        Ranges.checkWithoutMessage(start, count, text.length);
        byte[] bytes = encoder.encode(new String(text, start, count));
        int done = 0;
        while (done < bytes.length) {
            if (size == buffer.length) {
                drain();
            }
            int taken = Math.min(bytes.length - done, buffer.length - size);
            System.arraycopy(bytes, done, buffer, size, taken);
            size += taken;
            done += taken;
        }
    }

    @Override
    public void flush() throws IOException {
        requireOpen();
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try (out) {
                drain();
                out.flush();
            }
        }
    }

    private void drain() throws IOException {
        if (size > 0) {
            out.write(buffer, 0, size);
            size = 0;
        }
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw Buffers.closed();
        }
    }
}
