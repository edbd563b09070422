package java.lang;

/**
 * The patterns that a first course splits and replaces with, which are not worth loading the regex engine
 * for: plain text, and one set of ASCII characters with or without a {@code +}.
 */
final class SimplePattern {
    private static final String SPECIAL = "\\^$.|?*+()[]{}";

    private static String lastRegex;
    private static SimplePattern lastPattern;

    /** Either this is null or {@code set} is. */
    private final String literal;
    private final AsciiSet set;
    private final boolean repeats;
    /** Where the match that was last found ends. */
    private int end;

    SimplePattern(String literal) {
        this(literal, null, false);
    }

    private SimplePattern(String literal, AsciiSet set, boolean repeats) {
        this.literal = literal;
        this.set = set;
        this.repeats = repeats;
    }

    /** Null if the regex is not a simple one. */
    static SimplePattern of(String regex) {
        if (regex != lastRegex || regex == null) {
            lastPattern = parse(regex);
            lastRegex = regex;
        }
        return lastPattern;
    }

    /** Null as well if the replacement is not plain text. */
    static SimplePattern of(String regex, String replacement) {
        boolean plain = replacement != null && !replacement.contains("$") && !replacement.contains("\\");
        return plain ? of(regex) : null;
    }

    private static SimplePattern parse(String regex) {
        String literal = literalOf(regex);
        if (literal != null) {
            return new SimplePattern(literal);
        }
        boolean repeats = regex.endsWith("+");
        AsciiSet set = AsciiSet.of(repeats ? regex.substring(0, regex.length() - 1) : regex);
        return set == null ? null : new SimplePattern(null, set, repeats);
    }

    private static String literalOf(String regex) {
        char[] text = new char[regex.length()];
        int count = 0;
        for (int i = 0; i < text.length; i++) {
            char c = regex.value[i];
            if (c == '\\' && i + 1 < text.length && isQuotable(regex.value[i + 1])) {
                c = regex.value[++i];
            } else if (isSpecial(c) || c >= Character.MIN_SURROGATE) {
                return null;
            }
            text[count++] = c;
        }
        return new String(text, 0, count);
    }

    static boolean isSpecial(char c) {
        return SPECIAL.indexOf(c) >= 0;
    }

    /** Whether a backslash before it only takes its meaning away. */
    static boolean isQuotable(char c) {
        return c < '0' || c > '9' && c < 'A' || c > 'Z' && c < 'a' || c > 'z' && c <= '~';
    }

    /** Where the first match from that index on starts, or -1. */
    private int find(char[] text, int from) {
        if (literal != null) {
            int start = from > text.length ? -1 : Chars.find(text, text.length, literal.value, from);
            end = start + literal.value.length;
            return start;
        }
        int start = set.skip(text, from, false);
        if (start == text.length) {
            return -1;
        }
        end = repeats ? set.skip(text, start, true)
                : start + Character.charCount(Character.codePointAt(text, start));
        return start;
    }

    /** Where the match after the one that starts there starts. An empty match is not found twice. */
    private int findNext(char[] text, int start) {
        return find(text, end == start ? end + 1 : end);
    }

    boolean matches(String text) {
        return find(text.value, 0) == 0 && end == text.value.length;
    }

    String replace(String text, String replacement, boolean everywhere) {
        int start = find(text.value, 0);
        if (start < 0) {
            return text;
        }
        StringBuilder result = new StringBuilder(text.value.length);
        int copied = 0;
        while (start >= 0) {
            result.append(text.value, copied, start - copied).append(replacement);
            copied = end;
            start = everywhere ? findNext(text.value, start) : -1;
        }
        return result.append(text.value, copied, text.value.length - copied).toString();
    }

    String[] split(String text, int limit) {
        String[] parts = new String[8];
        int count = 0;
        int from = 0;
        int start = find(text.value, 0);
        for (; start >= 0 && (limit <= 0 || count < limit - 1); start = findNext(text.value, start)) {
            if (end > 0) {
                parts[count++] = text.substring(from, start);
                from = end;
            }
            if (count == parts.length) {
                parts = resized(parts, count, count * 2);
            }
        }
        if (count == 0) {
            return new String[] {text};
        }
        parts[count++] = text.substring(from, text.value.length);
        while (limit == 0 && count > 0 && parts[count - 1].value.length == 0) {
            count--;
        }
        return resized(parts, count, count);
    }

    private static String[] resized(String[] parts, int count, int length) {
        String[] copy = new String[length];
        System.arraycopy(parts, 0, copy, 0, count);
        return copy;
    }
}
