package java.lang;

import java.io.Serializable;
import jdk.internal.Host;

public final class Character implements Serializable, Comparable<Character> {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final char MIN_HIGH_SURROGATE = 0xD800;
    public static final char MAX_HIGH_SURROGATE = 0xDBFF;
    public static final char MIN_LOW_SURROGATE = 0xDC00;
    public static final char MAX_LOW_SURROGATE = 0xDFFF;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE;
    public static final char MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final int MIN_CODE_POINT = 0;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MAX_CODE_POINT = 0x10FFFF;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Character> TYPE = char.class;

    public static final byte UNASSIGNED = 0;
    public static final byte UPPERCASE_LETTER = 1;
    public static final byte LOWERCASE_LETTER = 2;
    public static final byte TITLECASE_LETTER = 3;
    public static final byte MODIFIER_LETTER = 4;
    public static final byte OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6;
    public static final byte ENCLOSING_MARK = 7;
    public static final byte COMBINING_SPACING_MARK = 8;
    public static final byte DECIMAL_DIGIT_NUMBER = 9;
    public static final byte LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11;
    public static final byte SPACE_SEPARATOR = 12;
    public static final byte LINE_SEPARATOR = 13;
    public static final byte PARAGRAPH_SEPARATOR = 14;
    public static final byte CONTROL = 15;
    public static final byte FORMAT = 16;
    public static final byte PRIVATE_USE = 18;
    public static final byte SURROGATE = 19;
    public static final byte DASH_PUNCTUATION = 20;
    public static final byte START_PUNCTUATION = 21;
    public static final byte END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23;
    public static final byte OTHER_PUNCTUATION = 24;
    public static final byte MATH_SYMBOL = 25;
    public static final byte CURRENCY_SYMBOL = 26;
    public static final byte MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28;
    public static final byte INITIAL_QUOTE_PUNCTUATION = 29;
    public static final byte FINAL_QUOTE_PUNCTUATION = 30;

    private static final Character[] SHARED = new Character[128];

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > 127) {
            return new Character(value);
        }
        Character shared = SHARED[value];
        return shared != null ? shared : (SHARED[value] = new Character(value));
    }

    public char charValue() {
        return value;
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(char value) {
        return value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character that && value == that.value;
    }

    public static int compare(char x, char y) {
        return x - y;
    }

    @Override
    public int compareTo(Character anotherCharacter) {
        return compare(value, anotherCharacter.value);
    }

    public static String toString(int codePoint) {
        return String.wrap(toChars(codePoint));
    }

    public static native int getType(char c);

    public static native int getType(int codePoint);

    public static native boolean isLetter(char c);

    public static native boolean isLetter(int codePoint);

    public static native boolean isDigit(char c);

    public static native boolean isDigit(int codePoint);

    public static native boolean isLetterOrDigit(char c);

    public static native boolean isLetterOrDigit(int codePoint);

    public static native boolean isUpperCase(char c);

    public static native boolean isUpperCase(int codePoint);

    public static native boolean isLowerCase(char c);

    public static native boolean isLowerCase(int codePoint);

    public static native boolean isWhitespace(char c);

    public static native boolean isWhitespace(int codePoint);

    public static native char toUpperCase(char c);

    public static native int toUpperCase(int codePoint);

    public static native char toLowerCase(char c);

    public static native int toLowerCase(int codePoint);

    public static native boolean isAlphabetic(int codePoint);

    public static native int digit(char c, int radix);

    public static native int digit(int codePoint, int radix);

    public static boolean isTitleCase(char c) {
        return isTitleCase((int) c);
    }

    public static boolean isTitleCase(int codePoint) {
        return getType(codePoint) == TITLECASE_LETTER;
    }

    public static boolean isDefined(char c) {
        return isDefined((int) c);
    }

    public static boolean isDefined(int codePoint) {
        return getType(codePoint) != UNASSIGNED;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int codePoint) {
        return getType(codePoint) == CONTROL;
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int) c);
    }

    public static boolean isSpaceChar(int codePoint) {
        int type = getType(codePoint);
        return type >= SPACE_SEPARATOR && type <= PARAGRAPH_SEPARATOR;
    }

    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int) c);
    }

    public static boolean isJavaIdentifierStart(int codePoint) {
        int type = getType(codePoint);
        return isLetter(codePoint) || type == LETTER_NUMBER || type == CURRENCY_SYMBOL
                || type == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int codePoint) {
        int type = getType(codePoint);
        return isJavaIdentifierStart(codePoint) || isIdentifierIgnorable(codePoint)
                || type == DECIMAL_DIGIT_NUMBER || type == COMBINING_SPACING_MARK || type == NON_SPACING_MARK;
    }

    public static boolean isIdentifierIgnorable(char c) {
        return isIdentifierIgnorable((int) c);
    }

    public static boolean isIdentifierIgnorable(int codePoint) {
        return isISOControl(codePoint) ? !isWhitespace(codePoint) : getType(codePoint) == FORMAT;
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int) c);
    }

    public static int getNumericValue(int codePoint) {
        int digit = digit(codePoint, MAX_RADIX);
        int type = digit < 0 ? getType(codePoint) : DECIMAL_DIGIT_NUMBER;
        if (type == LETTER_NUMBER || type == OTHER_NUMBER) {
            throw Host.unsupported("Character.getNumericValue('" + toString(codePoint) + "')");
        }
        return digit;
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) {
            return 0;
        }
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return codePoint >= MIN_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint == (char) codePoint;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT && codePoint <= MAX_CODE_POINT;
    }

    public static boolean isHighSurrogate(char c) {
        return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE;
    }

    public static boolean isSurrogate(char c) {
        return c >= MIN_SURROGATE && c <= MAX_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint < MIN_SUPPLEMENTARY_CODE_POINT ? 1 : 2;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (MIN_HIGH_SURROGATE + (codePoint - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
    }

    public static char lowSurrogate(int codePoint) {
        return (char) (MIN_LOW_SURROGATE + (codePoint & 0x3FF));
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            String digits = Integer.toHexString(codePoint).toUpperCase();
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" + digits);
        }
        return isBmpCodePoint(codePoint) ? new char[] {(char) codePoint}
                : new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        boolean isPair = index + 1 < text.length() && isSurrogatePair(c, text.charAt(index + 1));
        return isPair ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointAt(char[] text, int index) {
        char c = text[index];
        boolean isPair = c >= MIN_SURROGATE && index + 1 < text.length && isSurrogatePair(c, text[index + 1]);
        return isPair ? toCodePoint(c, text[index + 1]) : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        boolean isPair = index > 1 && isSurrogatePair(text.charAt(index - 2), c);
        return isPair ? toCodePoint(text.charAt(index - 2), c) : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) {
            throw new IndexOutOfBoundsException();
        }
        int count = 0;
        for (int index = begin; index < end; index += charCount(codePointAt(text, index))) {
            count++;
        }
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        int place = index;
        int left = offset;
        for (; left > 0 && place >= 0 && place < text.length(); left--) {
            place += charCount(codePointAt(text, place));
        }
        for (; left < 0 && place > 0 && place <= text.length(); left++) {
            place -= charCount(codePointBefore(text, place));
        }
        if (left != 0 || index < 0 || index > text.length()) {
            throw new IndexOutOfBoundsException();
        }
        return place;
    }
}
