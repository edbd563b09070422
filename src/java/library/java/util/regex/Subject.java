package java.util.regex;

/** The text under a matcher, its region, and what the anchors make of them. */
final class Subject {
    char[] text;
    int start;
    int end;
    boolean transparent;
    boolean anchoring = true;
    /** Where {@code \G} holds. */
    int previousEnd;
    boolean hitEnd;
    boolean requireEnd;

    /** How far back a look-behind or a word boundary sees. */
    int visibleStart() {
        return transparent ? 0 : start;
    }

    int visibleEnd() {
        return transparent ? text.length : end;
    }

    int codePointAt(int at) {
        char c = text[at];
        return c >= Character.MIN_HIGH_SURROGATE && splitsPair(at + 1)
                ? Character.toCodePoint(c, text[at + 1]) : c;
    }

    boolean splitsPair(int at) {
        return at > 0 && at < text.length && Character.isLowSurrogate(text[at])
                && Character.isHighSurrogate(text[at - 1]);
    }

    boolean holds(Term anchor, int at) {
        boolean multiline = (anchor.flags & Pattern.MULTILINE) != 0;
        boolean unix = (anchor.flags & Pattern.UNIX_LINES) != 0;
        int first = anchoring ? start : 0;
        int last = anchoring ? end : text.length;
        return switch (anchor.value) {
            case '^' -> multiline ? startsLine(at, first, last, unix) : at == first;
            case '$' -> endsLine(at, last, unix, multiline);
            case 'A' -> at == first;
            case 'Z' -> endsLine(at, last, unix, false);
            case 'z' -> touchesEnd(at, last);
            case 'G' -> at == previousEnd;
            default -> isWordBoundary(at, anchor.flags) == (anchor.value == 'b');
        };
    }

    private boolean touchesEnd(int at, int last) {
        hitEnd |= at == last;
        return at == last;
    }

    private boolean splitsLineBreak(int at, boolean unix) {
        return !unix && at > 0 && text[at - 1] == '\r' && text[at] == '\n';
    }

    private boolean startsLine(int at, int first, int last, boolean unix) {
        return !touchesEnd(at, last)
                && (at <= first || CharClasses.endsLine(text[at - 1], unix) && !splitsLineBreak(at, unix));
    }

    private boolean endsLine(int at, int last, boolean unix, boolean multiline) {
        if (at < last) {
            if (!CharClasses.endsLine(text[at], unix) || splitsLineBreak(at, unix)) {
                return false;
            }
            if (multiline) {
                return true;
            }
            if (at + 1 < last && !(at + 2 == last && splitsLineBreak(at + 1, unix))) {
                return false;
            }
        }
        hitEnd = true;
        requireEnd = true;
        return true;
    }

    private boolean isWordBoundary(int at, int flags) {
        boolean before = at > visibleStart() && isInWord(splitsPair(at - 1) ? at - 2 : at - 1, flags);
        if (at < visibleEnd()) {
            return before != isInWord(at, flags);
        }
        hitEnd = true;
        requireEnd = true;
        return before;
    }

    /**
     * Unlike {@code \w}, a boundary knows the letters of every alphabet, and the accents that follow them.
     */
    private boolean isInWord(int at, int flags) {
        int c = codePointAt(at);
        if (c < 128) {
            return CharClasses.isWord(c);
        }
        if ((flags & Pattern.UNICODE_CHARACTER_CLASS) != 0) {
            return CharProperties.isUnicodeWord(c);
        }
        int base = at;
        while (base > visibleStart() && Character.getType(codePointAt(base)) == Character.NON_SPACING_MARK) {
            base--;
        }
        return Character.isLetterOrDigit(codePointAt(base));
    }
}
