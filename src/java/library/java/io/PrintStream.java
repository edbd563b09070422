package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import jdk.internal.Encoding;
import jdk.internal.StandardOutput;

public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean autoFlush;
    private final Encoder encoder;
    /** A subclass sees each line go through its {@code print} and {@code write} methods. */
    private final boolean isSubclass = getClass() != PrintStream.class;
    private boolean failed;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(Encoding.UTF_8, out, autoFlush);
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charset)
            throws UnsupportedEncodingException {
        this(Encoding.named(charset), out, autoFlush);
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(Encoding.of(charset), out, autoFlush);
    }

    private PrintStream(Encoding encoding, OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) {
            throw new NullPointerException("Null output stream");
        }
        this.autoFlush = autoFlush;
        encoder = new Encoder(encoding);
    }

    private void emit(String text) {
        if (out instanceof StandardOutput standard) {
            standard.writeText(encoder.whole(text));
        } else {
            byte[] bytes = encoder.encode(text);
            write(bytes, 0, bytes.length);
        }
    }

    private void emitLine(String text) {
        if (isSubclass) {
            print(text);
            emit("\n");
        } else {
            emit(text + "\n");
        }
    }

    @Override
    public void write(int value) {
        try {
            target().write(value);
            if (autoFlush && value == '\n') {
                out.flush();
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public void write(byte[] bytes, int start, int count) {
        try {
            target().write(bytes, start, count);
            if (autoFlush) {
                out.flush();
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void flush() {
        try {
            target().flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.flush();
                out.close();
                out = null;
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    public void println() {
        emit("\n");
    }

    public void print(boolean value) {
        emit(String.valueOf(value));
    }

    public void print(char value) {
        emit(String.valueOf(value));
    }

    public void print(int value) {
        emit(String.valueOf(value));
    }

    public void print(long value) {
        emit(String.valueOf(value));
    }

    public void print(float value) {
        emit(String.valueOf(value));
    }

    public void print(double value) {
        emit(String.valueOf(value));
    }

    public void print(char[] value) {
        emit(String.valueOf(value));
    }

    public void print(String value) {
        emit(value == null ? "null" : value);
    }

    public void print(Object value) {
        emit(String.valueOf(value));
    }

    public void println(boolean value) {
        print(value);
        emit("\n");
    }

    public void println(char value) {
        print(value);
        emit("\n");
    }

    public void println(int value) {
        print(value);
        emit("\n");
    }

    public void println(long value) {
        print(value);
        emit("\n");
    }

    public void println(float value) {
        print(value);
        emit("\n");
    }

    public void println(double value) {
        print(value);
        emit("\n");
    }

    public void println(char[] value) {
        print(value);
        emit("\n");
    }

    public void println(String value) {
        emitLine(value);
    }

    public void println(Object value) {
        emitLine(String.valueOf(value));
    }

    public PrintStream printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintStream printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintStream format(String format, Object... args) {
        new Formatter(this).format(format, args);
        return this;
    }

    public PrintStream format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        return out instanceof PrintStream inner ? inner.checkError() : failed;
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    private OutputStream target() throws IOException {
        if (out == null) {
            throw Buffers.closed();
        }
        return out;
    }
}
