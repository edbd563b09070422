package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

public class PrintWriter extends Writer {
    protected Writer out;

    private final boolean autoFlush;
    /** The stream underneath, if it is one that keeps its failures to itself. */
    private PrintStream stream;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
        stream = out instanceof PrintStream printing ? printing : null;
    }

    @Override
    public void write(int c) {
        try {
            target().write(c);
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public void write(char[] text, int start, int count) {
        try {
            target().write(text, start, count);
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public void write(char[] text) {
        write(text, 0, text.length);
    }

    @Override
    public void write(String s, int start, int count) {
        try {
            target().write(s, start, count);
        } catch (IOException e) {
            failed = true;
        }
    }

    @Override
    public void write(String s) {
        write(s, 0, s.length());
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
                out.close();
                out = null;
            }
        } catch (IOException e) {
            failed = true;
        }
    }

    private void flushIfAutomatic() {
        if (autoFlush) {
            flush();
        }
    }

    public void println() {
        try {
            target().write("\n");
            flushIfAutomatic();
        } catch (IOException e) {
            failed = true;
        }
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(String.valueOf(value));
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void print(char[] value) {
        write(String.valueOf(value));
    }

    public void print(String value) {
        write(value == null ? "null" : value);
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void println(boolean value) {
        print(value);
        println();
    }

    public void println(char value) {
        print(value);
        println();
    }

    public void println(int value) {
        print(value);
        println();
    }

    public void println(long value) {
        print(value);
        println();
    }

    public void println(float value) {
        print(value);
        println();
    }

    public void println(double value) {
        print(value);
        println();
    }

    public void println(char[] value) {
        print(value);
        println();
    }

    public void println(String value) {
        print(value);
        println();
    }

    public void println(Object value) {
        print(String.valueOf(value));
        println();
    }

    public PrintWriter printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintWriter printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintWriter format(String format, Object... args) {
        new Formatter(this).format(format, args);
        flushIfAutomatic();
        return this;
    }

    public PrintWriter format(Locale locale, String format, Object... args) {
        new Formatter(this, locale).format(format, args);
        flushIfAutomatic();
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    @Override
    public PrintWriter append(char c) {
        write(c);
        return this;
    }

    public boolean checkError() {
        if (out != null) {
            flush();
        }
        if (out instanceof PrintWriter inner) {
            return inner.checkError();
        }
        return stream != null ? stream.checkError() : failed;
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    private Writer target() throws IOException {
        if (out == null) {
            throw Buffers.closed();
        }
        return out;
    }
}
