package java.util.regex;

import java.util.function.IntPredicate;

/** Reads the parts of a pattern that stand for one character of a set. */
final class CharClasses {
    private final PatternReader reader;

    CharClasses(PatternReader reader) {
        this.reader = reader;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z';
    }

    static boolean isWord(int c) {
        return isLetter(c) || isDigit(c) || c == '_';
    }

    static boolean isSpace(int c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    static boolean isVerticalSpace(int c) {
        return c == 0x0b || c == '\f' || endsLine(c, false);
    }

    private static boolean isHorizontalSpace(int c) {
        return c >= 0x2000 && c <= 0x200a || " \t\u00a0\u1680\u180e\u202f\u205f\u3000".indexOf(c) >= 0;
    }

    static boolean endsLine(int c, boolean unix) {
        return c == '\n' || !unix && (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029);
    }

    /** The one form of all the characters that these flags take to be the same. */
    static int fold(int c, int flags) {
        return ignoresCase(c, flags) ? Character.toLowerCase(Character.toUpperCase(c)) : c;
    }

    private static boolean ignoresCase(int c, int flags) {
        return (flags & Pattern.CASE_INSENSITIVE) != 0 && (c < 128 || (flags & Pattern.UNICODE_CASE) != 0);
    }

    IntPredicate dot() {
        boolean all = reader.has(Pattern.DOTALL);
        boolean unix = reader.has(Pattern.UNIX_LINES);
        return c -> all || !endsLine(c, unix);
    }

    IntPredicate range(int low, int high) {
        int flags = reader.flags;
        IntPredicate exact = c -> c >= low && c <= high;
        if (!reader.has(Pattern.CASE_INSENSITIVE)) {
            return exact;
        }
        return c -> exact.test(c) || ignoresCase(c, flags)
                && (exact.test(Character.toUpperCase(c)) || exact.test(fold(c, flags)));
    }

    /** At a backslash: takes an escape like {@code \d} or {@code \p{L}}, and gives null for any other. */
    IntPredicate escapedClass() {
        int letter = reader.raw(1);
        if (letter == PatternReader.END || "dDsSwWhHvVpP".indexOf(letter) < 0) {
            return null;
        }
        reader.position += 2;
        boolean unicode = reader.has(Pattern.UNICODE_CHARACTER_CLASS);
        IntPredicate members = switch (letter) {
            case 'd', 'D' -> unicode ? property("Digit") : c -> isDigit(c);
            case 's', 'S' -> unicode ? property("Space") : c -> isSpace(c);
            case 'w', 'W' -> unicode ? property("IsWord") : c -> isWord(c);
            case 'h', 'H' -> c -> isHorizontalSpace(c);
            case 'v', 'V' -> c -> isVerticalSpace(c);
            default -> property(propertyName());
        };
        return letter < 'a' ? members.negate() : members;
    }

    private String propertyName() {
        if (!reader.accept('{')) {
            return Character.toString(Math.max(reader.take(), 0));
        }
        String name = "";
        for (int c = reader.take(); c != '}'; c = reader.take()) {
            if (c == PatternReader.END) {
                throw reader.error("Unclosed character family");
            }
            name += Character.toString(c);
        }
        if (name.isEmpty()) {
            throw reader.error("Empty character family");
        }
        return name;
    }

    private IntPredicate property(String name) {
        IntPredicate members = CharProperties.named(name, reader.flags);
        if (members == null) {
            throw reader.error("Unknown character property name {" + name + "}");
        }
        return members;
    }

    /** The position is after the opening bracket. */
    IntPredicate bracketed() {
        boolean negated = reader.raw(0) == '^' && reader.accept('^');
        IntPredicate members = union(true);
        while (!reader.accept(']')) {
            reader.position += 2;
            IntPredicate operand = union(false);
            if (members == null && operand == null) {
                throw reader.error("Bad class syntax");
            }
            members = members == null ? operand : operand == null ? members : members.and(operand);
        }
        return negated ? members.negate() : members;
    }

    /** Reads up to {@code ]} or {@code &&}. Null if nothing comes before it. */
    private IntPredicate union(boolean opensClass) {
        IntPredicate members = null;
        while (true) {
            int c = reader.peek();
            if (c == PatternReader.END) {
                throw reader.error("Unclosed character class");
            }
            if (c == ']' && (members != null || !opensClass) || c == '&' && reader.raw(1) == '&') {
                return members;
            }
            IntPredicate item = reader.accept('[') ? bracketed() : item();
            members = members == null ? item : members.or(item);
        }
    }

    private IntPredicate item() {
        IntPredicate named = reader.peek() == '\\' ? escapedClass() : null;
        if (named != null) {
            return named;
        }
        int low = character();
        if (reader.peek() != '-' || reader.raw(1) == ']' || reader.raw(1) == '[') {
            return range(low, low);
        }
        reader.position++;
        int high = reader.peek() == '\\' && escapedClass() != null ? -1 : character();
        if (high < low) {
            throw reader.error("Illegal character range");
        }
        return range(low, high);
    }

    private int character() {
        return reader.peek() == '\\' ? reader.escapedCharacter() : reader.take();
    }
}
