package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import jdk.internal.Nulls;

public final class Formatter implements Closeable, Flushable {
    /** Null once closed. */
    private Appendable out;
    private final Locale locale;
    private IOException failure;

    public Formatter() {
        this(null, Locale.formatDefault());
    }

    public Formatter(Appendable out) {
        this(out, Locale.formatDefault());
    }

    public Formatter(Locale locale) {
        this(null, locale);
    }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        this.locale = locale;
    }

    public Formatter(PrintStream out) {
        this(Objects.requireNonNull(out), Locale.formatDefault());
    }

    public Formatter(OutputStream out) {
        this(new OutputStreamWriter(out), Locale.formatDefault());
    }

    public Formatter format(String format, Object... args) {
        return format(locale, format, args);
    }

    public Formatter format(Locale locale, String format, Object... args) {
        Appendable target = out();
        int nextInOrder = 0;
        int index = -1;
        Nulls.receiver(format, "String.length()", "s");
        for (FormatField field = FormatParser.parse(format); field != null; field = field.next) {
            String text = field.fixedText;
            if (text == null) {
                if (field.argument == FormatField.NEXT_ARGUMENT) {
                    index = nextInOrder++;
                } else if (field.argument != FormatField.SAME_ARGUMENT) {
                    index = field.argument - 1;
                }
                if (index < 0 || args != null && index >= args.length) {
                    throw field.missingArgument();
                }
                text = field.render(args == null ? null : args[index], locale, this);
            }
            try {
                target.append(text);
            } catch (IOException e) {
                failure = e;
            }
        }
        return this;
    }

    public Locale locale() {
        out();
        return locale;
    }

    public Appendable out() {
        if (out == null) {
            throw closed();
        }
        return out;
    }

    private static RuntimeException closed() {
        return new FormatterClosedException();
    }

    public IOException ioException() {
        return failure;
    }

    @Override
    public void flush() {
        try {
            if (out() instanceof Flushable flushable) {
                flushable.flush();
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        try {
            if (out instanceof Closeable closeable) {
                closeable.close();
            }
        } catch (IOException e) {
            failure = e;
        } finally {
            out = null;
        }
    }

    @Override
    public String toString() {
        return out().toString();
    }
}
