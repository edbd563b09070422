package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.internal.Encoding;
import jdk.internal.Host;
import jdk.internal.Nulls;

public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    /** Never changed, so strings and builders read it in place. */
    final char[] value;
    private int hash;

    private static final class CaseInsensitiveOrder implements Comparator<String> {
        @Override
        public int compare(String first, String second) {
            return first.compareToIgnoreCase(second);
        }
    }

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] value) {
        this.value = Chars.copy(value, 0, value.length);
    }

    public String(char[] value, int offset, int count) {
        checkCount(offset, count, value.length);
        this.value = Chars.copy(value, offset, count);
    }

    public String(int[] codePoints, int offset, int count) {
        checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(Integer.toString(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        value = text.toString().value;
    }

    public String(byte[] bytes) {
        this(Encoding.UTF_8, bytes, 0, bytes.length);
    }

    public String(byte[] bytes, Charset charset) {
        this(Encoding.of(charset), bytes, 0, bytes.length);
    }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(Encoding.named(charset), bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count) {
        this(Encoding.UTF_8, bytes, offset, count);
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        this(Encoding.of(charset), bytes, offset, count);
    }

    public String(byte[] bytes, int offset, int count, String charset) throws UnsupportedEncodingException {
        this(Encoding.named(charset), bytes, offset, count);
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    private String(Encoding encoding, byte[] bytes, int offset, int count) {
        checkCount(offset, count, bytes.length);
        value = encoding.decode(bytes, offset, count);
    }

    /** A string around an array that nobody will change again. */
    static native String wrap(char[] value);

    static void checkCount(int offset, int count, int length) {
        if ((offset | count) < 0 || count > length - offset) {
            throw new StringIndexOutOfBoundsException(
                    "offset " + offset + ", count " + count + ", length " + length);
        }
    }

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
        }
    }

    private RuntimeException outOfRange(int begin, int end) {
        return new StringIndexOutOfBoundsException(
                "begin " + begin + ", end " + end + ", length " + value.length);
    }

    public native String intern();

    @Override
    public int length() {
        return value.length;
    }

    @Override
    public boolean isEmpty() {
        return value.length == 0;
    }

    public boolean isBlank() {
        return Lines.indentOf(this) == value.length;
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= value.length) {
            refuseIndex(index);
        }
        return value[index];
    }

    /** The JDK's message depends on whether the text would fit in Latin-1. */
    private void refuseIndex(int index) {
        for (char c : value) {
            if (c > 0xFF) {
                checkIndex(index, value.length);
            }
        }
        throw new StringIndexOutOfBoundsException(index);
    }

    public int codePointAt(int index) {
        checkIndex(index, value.length);
        return Character.codePointAt(value, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > value.length) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] target, int targetBegin) {
        if (begin < 0 || begin > end || end > value.length) {
            throw outOfRange(begin, end);
        }
        checkCount(targetBegin, end - begin, target.length);
        System.arraycopy(value, begin, target, targetBegin, end - begin);
    }

    public char[] toCharArray() {
        return Chars.copy(value, 0, value.length);
    }

    public byte[] getBytes() {
        return Encoding.UTF_8.encode(value);
    }

    public byte[] getBytes(Charset charset) {
        return Encoding.of(charset).encode(value);
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return Encoding.named(charset).encode(value);
    }

    @Override
    public native boolean equals(Object other);

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = Chars.hash(value);
        }
        return hash;
    }

    public boolean contentEquals(CharSequence cs) {
        return cs.length() == value.length && equals(cs.toString());
    }

    public boolean contentEquals(StringBuffer buffer) {
        return contentEquals((CharSequence) buffer);
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
    }

    @Override
    public int compareTo(String anotherString) {
        return Chars.compare(value, anotherString.value);
    }

    public int compareToIgnoreCase(String s2) {
        return Chars.compareIgnoringCase(value, s2.value);
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int count) {
        return regionMatches(false, offset, other, otherOffset, count);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || (long) offset + count > value.length
                || (long) otherOffset + count > other.length()) {
            return false;
        }
        if (count <= 0) {
            return true;
        }
        String mine = substring(offset, offset + count);
        String theirs = other.substring(otherOffset, otherOffset + count);
        return ignoreCase ? mine.equalsIgnoreCase(theirs) : mine.equals(theirs);
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean startsWith(String prefix, int offset) {
        return offset <= value.length - prefix.length() && Chars.isAt(value, prefix.value, offset);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, value.length - suffix.length());
    }

    public boolean contains(CharSequence s) {
        return Chars.find(value, value.length, s.toString().value, 0) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        if (codePoint == (char) codePoint) {
            return Chars.findChar(value, (char) codePoint, from);
        }
        return Character.isValidCodePoint(codePoint) ? indexOf(Character.toString(codePoint), from) : -1;
    }

    public int indexOf(String str) {
        return Chars.find(value, value.length, Nulls.receiver(str, "String.coder()", "str").value, 0);
    }

    public int indexOf(String str, int from) {
        return Chars.find(value, value.length, str.value, from);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, value.length);
    }

    public int lastIndexOf(int codePoint, int from) {
        return Character.isValidCodePoint(codePoint) ? lastIndexOf(Character.toString(codePoint), from) : -1;
    }

    public int lastIndexOf(String str) {
        return lastIndexOf(str, value.length);
    }

    public int lastIndexOf(String str, int from) {
        return Chars.findLast(value, value.length, str.value, from);
    }

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public String substring(int begin, int end) {
        if (begin < 0 || begin > end || end > value.length) {
            throw outOfRange(begin, end);
        }
        int count = end - begin;
        return count == value.length ? this : count == 0 ? "" : wrap(Chars.copy(value, begin, count));
    }

    @Override
    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String str) {
        return str.isEmpty() ? this : this + str;
    }

    public String repeat(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count is negative: " + count);
        }
        if (count == 1) {
            return this;
        }
        if (count == 0 || value.length == 0) {
            return "";
        }
        if (count > Integer.MAX_VALUE / value.length) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        char[] text = Chars.copy(value, 0, value.length * count);
        for (int filled = value.length; filled < text.length; filled *= 2) {
            System.arraycopy(text, 0, text, filled, Math.min(filled, text.length - filled));
        }
        return wrap(text);
    }

    public String replace(char old, char replacement) {
        int index = Chars.findChar(value, old, 0);
        if (index < 0 || old == replacement) {
            return this;
        }
        char[] text = toCharArray();
        for (; index >= 0; index = Chars.findChar(value, old, index + 1)) {
            text[index] = replacement;
        }
        return wrap(text);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        return new SimplePattern(target.toString()).replace(this, replacement.toString(), true);
    }

    public boolean matches(String regex) {
        SimplePattern simple = SimplePattern.of(regex);
        return simple != null ? simple.matches(this) : Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        SimplePattern simple = SimplePattern.of(regex, replacement);
        return simple != null ? simple.replace(this, replacement, true)
                : Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        SimplePattern simple = SimplePattern.of(regex, replacement);
        return simple != null ? simple.replace(this, replacement, false)
                : Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        SimplePattern simple = SimplePattern.of(regex);
        return simple != null ? simple.split(this, limit) : Pattern.compile(regex).split(this, limit);
    }

    public String toLowerCase() {
        return inCase(false);
    }

    public String toLowerCase(Locale locale) {
        checkCasing(locale);
        return inCase(false);
    }

    public String toUpperCase() {
        return inCase(true);
    }

    public String toUpperCase(Locale locale) {
        checkCasing(locale);
        return inCase(true);
    }

    private String inCase(boolean upper) {
        char[] changed = Chars.inCase(value, upper);
        return changed == value ? this : wrap(changed);
    }

    /** Three languages have their own rules for the dot of an i. */
    private static void checkCasing(Locale locale) {
        String language = locale.getLanguage();
        if (language.equals("tr") || language.equals("az") || language.equals("lt")) {
            throw Host.unsupported("Locale " + language);
        }
    }

    public String trim() {
        int begin = 0;
        int end = value.length;
        while (begin < end && value[begin] <= ' ') {
            begin++;
        }
        while (begin < end && value[end - 1] <= ' ') {
            end--;
        }
        return substring(begin, end);
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        return substring(Lines.indentOf(this));
    }

    public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Character.isWhitespace(value[end - 1])) {
            end--;
        }
        return substring(0, end);
    }

    public Stream<String> lines() {
        return Lines.of(this).stream();
    }

    public String indent(int count) {
        return Lines.indent(this, count);
    }

    public String stripIndent() {
        return Lines.stripIndent(this);
    }

    public String translateEscapes() {
        return Escapes.translate(this);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    @Override
    public String toString() {
        return this;
    }

    public String formatted(Object... args) {
        return format(this, args);
    }

    public static String format(String format, Object... args) {
        return new Formatter().format(format, args).toString();
    }

    public static String format(Locale locale, String format, Object... args) {
        return new Formatter(locale).format(format, args).toString();
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        String between = delimiter.toString();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < elements.length; i++) {
            text.append(i == 0 ? "" : between).append(valueOf(elements[i]));
        }
        return new String(text);
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> elements) {
        String between = Objects.requireNonNull(delimiter).toString();
        String before = "";
        StringBuilder text = new StringBuilder();
        for (CharSequence element : Objects.requireNonNull(elements)) {
            text.append(before).append(valueOf(element));
            before = between;
        }
        return new String(text);
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(char[] data) {
        return new String(data);
    }

    public static String valueOf(char[] data, int offset, int count) {
        return new String(data, offset, count);
    }

    public static String copyValueOf(char[] data) {
        return new String(data);
    }

    public static String copyValueOf(char[] data, int offset, int count) {
        return new String(data, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return wrap(new char[] {value});
    }

    public static native String valueOf(int value);

    public static native String valueOf(long value);

    public static native String valueOf(float value);

    public static native String valueOf(double value);
}
