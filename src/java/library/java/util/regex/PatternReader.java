package java.util.regex;

import jdk.internal.Host;

/** A position in a pattern's text, with the flags that hold there. It reads single characters and escapes. */
final class PatternReader {
    static final int END = -1;

    int flags;
    int position;

    private final String source;
    private final int[] codePoints;
    private int length;

    PatternReader(String source, int flags) {
        this.source = source;
        this.flags = flags;
        String text = has(Pattern.LITERAL) ? escaped(source) : source.contains("\\Q") ? unquoted(source)
                : source;
        codePoints = new int[text.length()];
        for (int i = 0; i < text.length(); i += codePoints[length++] > Character.MAX_VALUE ? 2 : 1) {
            codePoints[length] = text.codePointAt(i);
        }
    }

    private static String escaped(String literal) {
        StringBuilder text = new StringBuilder();
        for (char c : literal.toCharArray()) {
            if (CharClasses.isDigit(c)) {
                // A leading digit must not lengthen an escape that comes before the quotation.
                text.append(text.length() == 0 ? "\\x3" : "");
            } else if (c < 128 && !CharClasses.isLetter(c)) {
                text.append('\\');
            }
            text.append(c);
        }
        return text.toString();
    }

    /** Rewrites each {@code \Q...\E} with escapes. */
    private static String unquoted(String source) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < source.length()) {
            if (source.startsWith("\\Q", at)) {
                int close = source.indexOf("\\E", at + 2);
                int end = close < 0 ? source.length() : close;
                text.append(escaped(source.substring(at + 2, end)));
                at = end + 2;
            } else {
                int end = Math.min(source.length(), at + (source.charAt(at) == '\\' ? 2 : 1));
                text.append(source.substring(at, end));
                at = end;
            }
        }
        return text.toString();
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** A character from the position on, even one that comments would hide. */
    int raw(int ahead) {
        return position + ahead < length ? codePoints[position + ahead] : END;
    }

    int peek() {
        if ((flags & Pattern.COMMENTS) != 0) {
            skipComments();
        }
        return position < length ? codePoints[position] : END;
    }

    private void skipComments() {
        boolean inComment = false;
        for (int c = raw(0); c != END && (inComment || c == '#' || CharClasses.isSpace(c)); c = raw(0)) {
            inComment = c == '#' || inComment && !CharClasses.endsLine(c, has(Pattern.UNIX_LINES));
            position++;
        }
    }

    /** Whether a backslash at the very end has taken the position past it. */
    boolean hasOverrun() {
        return position > length;
    }

    int take() {
        int c = peek();
        position++;
        return c;
    }

    boolean accept(char wanted) {
        boolean found = peek() == wanted;
        if (found) {
            position++;
        }
        return found;
    }

    /** Blames the character that was last taken. */
    RuntimeException error(String description) {
        return new PatternSyntaxException(description, source, position - 1);
    }

    /** The character that an escape stands for. The position is at its backslash. */
    int escapedCharacter() {
        int letter = raw(1);
        position += 2;
        int control = letter == END ? -1 : "tnrfae".indexOf(letter);
        if (control >= 0) {
            return "\t\n\r\f\007\033".charAt(control);
        }
        return switch (letter) {
            case END -> 0;
            case '0' -> octal();
            case 'x' -> accept('{') ? bracedHexadecimal() : hexadecimal(2, "hexadecimal");
            case 'u' -> unicode();
            case 'c' -> control();
            case 'N' -> throw take() == '{' ? Host.unsupported("\\N{...}")
                    : error("Illegal character name escape sequence");
            default -> {
                if (CharClasses.isLetter(letter) || CharClasses.isDigit(letter)) {
                    throw error("Illegal/unsupported escape sequence");
                }
                yield letter;
            }
        };
    }

    private int control() {
        if (peek() == END) {
            throw error("Illegal control escape sequence");
        }
        return take() ^ 64;
    }

    private static int digit(int c, int radix) {
        return c == END || c > 'f' ? -1 : Character.digit(c, radix);
    }

    private int octal() {
        int value = digit(take(), 8);
        if (value < 0) {
            throw error("Illegal octal escape sequence");
        }
        for (int count = 1; count < 3 && value < 32 && digit(peek(), 8) >= 0; count++) {
            value = value * 8 + take() - '0';
        }
        return value;
    }

    private int hexadecimal(int count, String kind) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            int digit = digit(take(), 16);
            if (digit < 0) {
                throw error("Illegal " + kind + " escape sequence");
            }
            value = value * 16 + digit;
        }
        return value;
    }

    private int bracedHexadecimal() {
        if (digit(peek(), 16) < 0) {
            throw error("Illegal hexadecimal escape sequence");
        }
        int value = 0;
        while (digit(peek(), 16) >= 0) {
            value = value * 16 + digit(take(), 16);
            if (value > Character.MAX_CODE_POINT) {
                throw error("Hexadecimal codepoint is too big");
            }
        }
        if (take() != '}') {
            throw error("Unclosed hexadecimal escape sequence");
        }
        return value;
    }

    /** Two escapes that make a surrogate pair are one character. */
    private int unicode() {
        char first = (char) hexadecimal(4, "Unicode");
        if (Character.isHighSurrogate(first) && raw(0) == '\\' && raw(1) == 'u') {
            int before = position;
            position += 2;
            char second = (char) hexadecimal(4, "Unicode");
            if (Character.isLowSurrogate(second)) {
                return Character.toCodePoint(first, second);
            }
            position = before;
        }
        return first;
    }
}
