package java.lang;

/** A regex's set of characters that treats all those beyond ASCII alike. */
final class AsciiSet {
    private static final int SIZE = 128;

    private final boolean[] listed = new boolean[SIZE];
    private boolean negated;

    private AsciiSet() {}

    /** Reads one character, one escape or one pair of brackets. Null for anything else. */
    static AsciiSet of(String regex) {
        AsciiSet set = new AsciiSet();
        return set.read(regex) ? set : null;
    }

    private boolean read(String regex) {
        int length = regex.length();
        if (length == 1) {
            return !SimplePattern.isSpecial(regex.charAt(0)) && addAll(regex);
        }
        if (length == 2 && regex.charAt(0) == '\\') {
            negated = "DSW".indexOf(regex.charAt(1)) >= 0;
            return addAll(negated ? regex.toLowerCase() : regex);
        }
        negated = regex.startsWith("[^");
        int start = negated ? 2 : 1;
        return regex.startsWith("[") && regex.endsWith("]") && start < length - 1
                && addAll(regex.substring(start, length - 1));
    }

    private boolean addAll(String members) {
        char[] text = members.value;
        for (int i = 0; i < text.length; i++) {
            char first = text[i];
            boolean isRange = i + 2 < text.length && text[i + 1] == '-';
            if (first == '\\') {
                if (++i == text.length || !addEscape(text[i]) || i + 2 < text.length && text[i + 1] == '-') {
                    return false;
                }
            } else if (!addRange(first, isRange ? text[i += 2] : first)) {
                return false;
            }
        }
        return true;
    }

    private boolean addEscape(char c) {
        return switch (c) {
            case 'd' -> addAll("0-9");
            case 's' -> addAll(" \t-\r");
            case 'w' -> addAll("a-zA-Z0-9_");
            case 'n' -> addAll("\n");
            case 'r' -> addAll("\r");
            case 't' -> addAll("\t");
            default -> SimplePattern.isQuotable(c) && addRange(c, c);
        };
    }

    private boolean addRange(char first, char last) {
        if (first > last || last >= SIZE || isStructure(first) || isStructure(last)) {
            return false;
        }
        for (int c = first; c <= last; c++) {
            listed[c] = true;
        }
        return true;
    }

    private static boolean isStructure(char c) {
        return c == '[' || c == ']' || c == '&' || c == '\\';
    }

    /** Where a run of members, or of other characters, ends. */
    int skip(char[] text, int from, boolean members) {
        boolean wanted = members != negated;
        int index = from;
        while (index < text.length && (text[index] < SIZE && listed[text[index]]) == wanted) {
            index++;
        }
        return index;
    }
}
