package java.lang;

/** All that {@code StringBuilder} and {@code StringBuffer} do. {@code B} is whichever of them this is. */
abstract class AbstractStringBuilder<B extends AbstractStringBuilder<B>> implements Appendable, CharSequence {
    static final int SPARE = 16;

    private char[] value;
    private int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    AbstractStringBuilder(String str) {
        this(str.length() + SPARE);
        append(str);
    }

    @Override
    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public void ensureCapacity(int least) {
        if (least > value.length) {
            int doubled = value.length * 2 + 2;
            value = Chars.copy(value, 0, least > doubled ? least : doubled);
        }
    }

    public void trimToSize() {
        value = Chars.copy(value, 0, count);
    }

    public void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        ensureCapacity(length);
        while (count < length) {
            value[count++] = 0;
        }
        count = length;
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= count) {
            String.checkIndex(index, count);
        }
        return value[index];
    }

    public void setCharAt(int index, char c) {
        String.checkIndex(index, count);
        value[index] = c;
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > count) {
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

    public void getChars(int start, int end, char[] target, int targetStart) {
        checkOwnRange(start, end, count);
        checkRange(targetStart, targetStart + end - start, target.length);
        System.arraycopy(value, start, target, targetStart, end - start);
    }

    public B append(String text) {
        char[] added = (text == null ? "null" : text).value;
        int total = count + added.length;
        if (total > value.length) {
            ensureCapacity(total);
        }
        System.arraycopy(added, 0, value, count, added.length);
        count = total;
        return (B) this;
    }

    @Override
    public B append(char c) {
        if (count == value.length) {
            ensureCapacity(count + 1);
        }
        value[count++] = c;
        return (B) this;
    }

    public B append(char[] str) {
        return append(str, 0, str.length);
    }

    public B append(char[] str, int offset, int length) {
        checkRange(offset, offset + length, str.length);
        ensureCapacity(count + length);
        System.arraycopy(str, offset, value, count, length);
        count += length;
        return (B) this;
    }

    public B append(Object object) {
        return append(object == null ? null : object.toString());
    }

    public B append(StringBuffer text) {
        return append(String.valueOf(text));
    }

    @Override
    public B append(CharSequence text) {
        return append(charactersOf(text));
    }

    @Override
    public B append(CharSequence text, int start, int end) {
        return append(charactersOf(text).value, start, end - start);
    }

    public B append(boolean truth) {
        return append(String.valueOf(truth));
    }

    public B append(int number) {
        return append(String.valueOf(number));
    }

    public B append(long number) {
        return append(String.valueOf(number));
    }

    public B append(float number) {
        return append(String.valueOf(number));
    }

    public B append(double number) {
        return append(String.valueOf(number));
    }

    public B appendCodePoint(int codePoint) {
        return append(Character.toChars(codePoint));
    }

    public B insert(int offset, String text) {
        checkOffset(offset);
        return splice(offset, offset, text == null ? "null" : text);
    }

    public B insert(int offset, char[] str) {
        return insert(offset, str, 0, str.length);
    }

    public B insert(int offset, char[] str, int start, int length) {
        checkOffset(offset);
        checkOwnRange(start, start + length, str.length);
        return splice(offset, offset, new String(str, start, length));
    }

    public B insert(int offset, Object object) {
        return insert(offset, String.valueOf(object));
    }

    public B insert(int offset, CharSequence text) {
        return insert(offset, charactersOf(text));
    }

    public B insert(int offset, CharSequence text, int start, int end) {
        String whole = charactersOf(text);
        checkOffset(offset);
        checkRange(start, end, whole.length());
        return splice(offset, offset, whole.substring(start, end));
    }

    public B insert(int offset, boolean truth) {
        return insert(offset, String.valueOf(truth));
    }

    public B insert(int offset, char c) {
        return insert(offset, String.valueOf(c));
    }

    public B insert(int offset, int number) {
        return insert(offset, String.valueOf(number));
    }

    public B insert(int offset, long number) {
        return insert(offset, String.valueOf(number));
    }

    public B insert(int offset, float number) {
        return insert(offset, String.valueOf(number));
    }

    public B insert(int offset, double number) {
        return insert(offset, String.valueOf(number));
    }

    public B delete(int start, int end) {
        return replace(start, end, "");
    }

    public B deleteCharAt(int index) {
        String.checkIndex(index, count);
        return splice(index, index + 1, "");
    }

    public B replace(int start, int end, String str) {
        int clamped = end > count ? count : end;
        checkOwnRange(start, clamped, count);
        return splice(start, clamped, str);
    }

    private B splice(int start, int end, String str) {
        int length = str.length();
        int total = count - (end - start) + length;
        ensureCapacity(total);
        System.arraycopy(value, end, value, start + length, count - end);
        System.arraycopy(str.value, 0, value, start, length);
        count = total;
        return (B) this;
    }

    public B reverse() {
        Chars.reverse(value, count);
        return (B) this;
    }

    public int indexOf(String str) {
        return indexOf(str, 0);
    }

    public int indexOf(String str, int from) {
        return Chars.find(value, count, str.value, from);
    }

    public int lastIndexOf(String str) {
        return lastIndexOf(str, count);
    }

    public int lastIndexOf(String str, int from) {
        return Chars.findLast(value, count, str.value, from);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkOwnRange(start, end, count);
        return String.wrap(Chars.copy(value, start, end - start));
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    @Override
    public String toString() {
        return count == 0 ? "" : String.wrap(Chars.copy(value, 0, count));
    }

    /** A program's own sequence need not have a {@code toString} that agrees with its characters. */
    private static String charactersOf(CharSequence text) {
        if (text == null || text instanceof String || text instanceof AbstractStringBuilder) {
            return String.valueOf(text);
        }
        char[] characters = new char[text.length()];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = text.charAt(i);
        }
        return String.wrap(characters);
    }

    private void checkOffset(int offset) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        }
    }

    private static void checkOwnRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new StringIndexOutOfBoundsException(describeRange(start, end, length));
        }
    }

    private static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(describeRange(start, end, length));
        }
    }

    private static String describeRange(int start, int end, int length) {
        return "start " + start + ", end " + end + ", length " + length;
    }
}
