package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.internal.Host;
import jdk.internal.Nulls;

public final class Scanner implements Iterator<String>, Closeable {
    private enum Kind {
        BYTE, SHORT, INT, LONG, BIG_INTEGER, FLOAT, DOUBLE, BIG_DECIMAL
    }

    private final ScannerInput input;
    private Locale locale = Locale.formatDefault();
    private int radix = 10;
    private boolean closed;
    private ScannerPatterns patterns;
    private boolean customDelimiter;
    /**
     * Whether the last thing done was done with a pattern of the caller's, so that {@code match} knows it.
     */
    private boolean usedPattern;

    public Scanner(InputStream source) {
        input = new ScannerInput(new InputStreamReader(required(source)));
    }

    public Scanner(InputStream source, String charset) {
        try {
            input = new ScannerInput(new InputStreamReader(required(source), charset));
        } catch (UnsupportedEncodingException e) {
            throw new IllegalArgumentException("java.nio.charset.UnsupportedCharsetException: " + charset);
        }
    }

    public Scanner(InputStream source, Charset charset) {
        input = new ScannerInput(new InputStreamReader(required(source), charset));
    }

    public Scanner(Readable source) {
        if (!(required(source) instanceof Reader reader)) {
            throw Host.unsupported("a Scanner on a Readable that is not a Reader");
        }
        input = new ScannerInput(reader);
    }

    public Scanner(String source) {
        input = new ScannerInput(Nulls.receiver(source, "String.length()", "s"));
    }

    private static <T> T required(T source) {
        if (source == null) {
            throw new NullPointerException("source");
        }
        return source;
    }

    private void begin() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
        usedPattern = false;
    }

    @Override
    public void close() {
        if (!closed && input.source != null) {
            try {
                input.source.close();
            } catch (IOException e) {
                input.failure = e;
            }
        }
        closed = true;
    }

    public IOException ioException() {
        return input.failure;
    }

    public boolean hasNextLine() {
        begin();
        return input.reach(0);
    }

    public String nextLine() {
        begin();
        String line = input.takeLine();
        if (line == null) {
            throw new NoSuchElementException("No line found");
        }
        return line;
    }

    /** The next token, or null. Nothing is consumed. */
    private String peek() {
        begin();
        return customDelimiter ? peekDelimited() : input.findToken();
    }

    private String peekDelimited() {
        return patterns.findToken();
    }

    private boolean hasNextDelimited() {
        return patterns.hasToken();
    }

    /** The next token. The delimiter before it is consumed, even if the token is then refused. */
    private String approach() {
        String token = peek();
        input.position = input.tokenStart;
        if (token == null) {
            throw new NoSuchElementException();
        }
        return token;
    }

    private static RuntimeException mismatch(String message) {
        return new InputMismatchException(message);
    }

    @Override
    public boolean hasNext() {
        begin();
        return customDelimiter ? hasNextDelimited() : input.reach(input.endOfRun(0, true));
    }

    @Override
    public String next() {
        String token = approach();
        input.position = input.tokenEnd;
        return token;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    public boolean hasNextBoolean() {
        String token = peek();
        return "true".equalsIgnoreCase(token) || "false".equalsIgnoreCase(token);
    }

    public boolean nextBoolean() {
        approach();
        if (!hasNextBoolean()) {
            throw mismatch(null);
        }
        return next().equalsIgnoreCase("true");
    }

    /** Null if the token has not a number's form. One that is out of range throws. */
    private Object toNumber(String token, Kind kind, int base) {
        boolean whole = kind.ordinal() <= Kind.BIG_INTEGER.ordinal();
        String plain = whole ? ScannerNumbers.integer(token, locale, base)
                : ScannerNumbers.decimal(token, locale, kind != Kind.BIG_DECIMAL);
        if (plain == null) {
            return null;
        }
        if (kind == Kind.DOUBLE) {
            return Double.parseDouble(plain);
        }
        if (kind == Kind.FLOAT) {
            return Float.parseFloat(plain);
        }
        return kind == Kind.INT ? Integer.valueOf(Integer.parseInt(plain, base))
                : toRareNumber(plain, kind, base);
    }

    private static Object toRareNumber(String plain, Kind kind, int base) {
        if (kind == Kind.LONG) {
            return Long.parseLong(plain, base);
        }
        if (kind == Kind.SHORT) {
            return Short.parseShort(plain, base);
        }
        return kind == Kind.BYTE ? Byte.valueOf(Byte.parseByte(plain, base)) : toBigNumber(plain, kind, base);
    }

    private static Object toBigNumber(String plain, Kind kind, int base) {
        return kind == Kind.BIG_INTEGER ? new BigInteger(plain, base) : new BigDecimal(plain);
    }

    private boolean hasNumber(Kind kind, int base) {
        checkRadix(base);
        String token = peek();
        try {
            return token != null && toNumber(token, kind, base) != null;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private Number nextNumber(Kind kind, int base) {
        checkRadix(base);
        Object number;
        try {
            number = toNumber(approach(), kind, base);
        } catch (NumberFormatException e) {
            throw mismatch(e.getMessage());
        }
        if (number == null) {
            throw mismatch(null);
        }
        input.position = input.tokenEnd;
        return (Number) number;
    }

    private static void checkRadix(int radix) {
        if (radix < 2 || radix > 36) {
            throw new IllegalArgumentException("radix:" + radix);
        }
    }

    public int nextInt() {
        // A short run of plain digits is nearly every case, and reads the same in any locale.
        if (radix == 10 && !customDelimiter && !closed) {
            int value = input.takeSmallNumber();
            if (value >= 0) {
                usedPattern = false;
                return value;
            }
        }
        return nextInt(radix);
    }

    public int nextInt(int radix) {
        return nextNumber(Kind.INT, radix).intValue();
    }

    public boolean hasNextInt() {
        return hasNumber(Kind.INT, radix);
    }

    public boolean hasNextInt(int radix) {
        return hasNumber(Kind.INT, radix);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int radix) {
        return nextNumber(Kind.LONG, radix).longValue();
    }

    public boolean hasNextLong() {
        return hasNumber(Kind.LONG, radix);
    }

    public boolean hasNextLong(int radix) {
        return hasNumber(Kind.LONG, radix);
    }

    public short nextShort() {
        return nextShort(radix);
    }

    public short nextShort(int radix) {
        return nextNumber(Kind.SHORT, radix).shortValue();
    }

    public boolean hasNextShort() {
        return hasNumber(Kind.SHORT, radix);
    }

    public boolean hasNextShort(int radix) {
        return hasNumber(Kind.SHORT, radix);
    }

    public byte nextByte() {
        return nextByte(radix);
    }

    public byte nextByte(int radix) {
        return nextNumber(Kind.BYTE, radix).byteValue();
    }

    public boolean hasNextByte() {
        return hasNumber(Kind.BYTE, radix);
    }

    public boolean hasNextByte(int radix) {
        return hasNumber(Kind.BYTE, radix);
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int radix) {
        return (BigInteger) nextNumber(Kind.BIG_INTEGER, radix);
    }

    public boolean hasNextBigInteger() {
        return hasNumber(Kind.BIG_INTEGER, radix);
    }

    public boolean hasNextBigInteger(int radix) {
        return hasNumber(Kind.BIG_INTEGER, radix);
    }

    public double nextDouble() {
        return nextNumber(Kind.DOUBLE, 10).doubleValue();
    }

    public boolean hasNextDouble() {
        return hasNumber(Kind.DOUBLE, 10);
    }

    public float nextFloat() {
        return nextNumber(Kind.FLOAT, 10).floatValue();
    }

    public boolean hasNextFloat() {
        return hasNumber(Kind.FLOAT, 10);
    }

    public BigDecimal nextBigDecimal() {
        return (BigDecimal) nextNumber(Kind.BIG_DECIMAL, 10);
    }

    public boolean hasNextBigDecimal() {
        return hasNumber(Kind.BIG_DECIMAL, 10);
    }

    public Locale locale() {
        return locale;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int radix) {
        checkRadix(radix);
        this.radix = radix;
        return this;
    }

    public Scanner reset() {
        customDelimiter = false;
        return useLocale(Locale.formatDefault()).useRadix(10);
    }

    private ScannerPatterns patterns() {
        if (patterns == null) {
            patterns = new ScannerPatterns(input);
        }
        return patterns;
    }

    public Pattern delimiter() {
        return customDelimiter ? patterns.delimiter : Pattern.compile("\\p{javaWhitespace}+");
    }

    public Scanner useDelimiter(Pattern pattern) {
        patterns().delimiter = pattern;
        customDelimiter = true;
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        usedPattern = peek() != null;
        return usedPattern && patterns().tokenMatches(pattern);
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        String token = approach();
        usedPattern = true;
        if (!patterns().tokenMatches(pattern)) {
            throw mismatch(null);
        }
        input.position = input.tokenEnd;
        return token;
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    private String search(Pattern pattern, int horizon, boolean anchored) {
        begin();
        usedPattern = true;
        return patterns().search(pattern, horizon, anchored);
    }

    public String findInLine(Pattern pattern) {
        begin();
        int length = input.endOfLine();
        return length == 0 ? null : search(pattern, length, false);
    }

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        if (horizon < 0) {
            throw new IllegalArgumentException("horizon < 0");
        }
        return search(pattern, horizon, false);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public Scanner skip(Pattern pattern) {
        if (search(pattern, 0, true) == null) {
            throw new NoSuchElementException();
        }
        return this;
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public MatchResult match() {
        if (!usedPattern) {
            throw Host.unsupported("Scanner.match() after a call that took no pattern");
        }
        if (patterns.lastMatch == null) {
            throw new IllegalStateException("No match result available");
        }
        return patterns.lastMatch;
    }

    public Stream<String> tokens() {
        begin();
        return Stream.iterate(this, scanner -> scanner.hasNext(), same -> same)
                .map(scanner -> scanner.next());
    }

    /** The JDK's text shows the state of its own matcher, which has no counterpart here. */
    @Override
    public String toString() {
        throw Host.unsupported("printing a Scanner itself");
    }
}
