package java.util;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a scanner does with regular expressions. Most scanners never need one. */
final class ScannerPatterns {
    private final ScannerInput input;
    Pattern delimiter;
    MatchResult lastMatch;

    private Matcher matcher;
    private char[] matchedBuffer;
    private int matchedLimit;

    ScannerPatterns(ScannerInput input) {
        this.input = input;
    }

    /** A matcher on a stretch of the buffer. It is kept until the buffer changes, to copy the text once. */
    private Matcher matcher(Pattern pattern, int from, int to) {
        if (matchedBuffer != input.buffer || matchedLimit != input.limit) {
            matchedBuffer = input.buffer;
            matchedLimit = input.limit;
            matcher = pattern.matcher(new String(matchedBuffer, 0, matchedLimit));
            matcher.useTransparentBounds(true).useAnchoringBounds(false);
        } else if (matcher.pattern() != pattern) {
            matcher.usePattern(pattern);
        }
        return matcher.region(from, to);
    }

    boolean hasToken() {
        while (true) {
            Matcher leading = matcher(delimiter, input.position, input.limit);
            boolean found = (leading.lookingAt() ? leading.end() : input.position) < input.limit;
            if (found || input.ended) {
                return found;
            }
            input.read();
        }
    }

    /** Like {@code ScannerInput.findToken}, between delimiters. */
    String findToken() {
        while (!tokenIsBuffered()) {
            input.read();
        }
        int start = input.tokenStart;
        return start == input.limit ? null : new String(input.buffer, start, input.tokenEnd - start);
    }

    private boolean tokenIsBuffered() {
        int start = input.position;
        Matcher leading = matcher(delimiter, start, input.limit);
        if (leading.lookingAt()) {
            if (leading.hitEnd() && !input.ended) {
                return false;
            }
            start = leading.end();
        }
        Matcher trailing = matcher(delimiter, start, input.limit);
        // An empty delimiter at the token's start does not end it.
        boolean found = trailing.find() && (trailing.end() > start || trailing.find());
        input.tokenStart = start;
        input.tokenEnd = found ? trailing.start() : input.limit;
        return input.ended || found && !(trailing.requireEnd() && trailing.end() == input.limit);
    }

    /** Whether the token that was last found has this form. */
    boolean tokenMatches(Pattern pattern) {
        return remember(matcher(pattern, input.tokenStart, input.tokenEnd).matches());
    }

    private boolean remember(boolean matched) {
        lastMatch = matched ? matcher.toMatchResult() : null;
        return matched;
    }

    /** Consumes the input up to the end of a match, and gives that. A horizon of zero is none. */
    String search(Pattern pattern, int horizon, boolean anchored) {
        while (true) {
            boolean bounded = horizon > 0 && horizon <= input.limit - input.position;
            Matcher search =
                    matcher(pattern, input.position, bounded ? input.position + horizon : input.limit);
            boolean found = anchored ? search.lookingAt() : search.find();
            boolean settled = found ? !search.hitEnd() || bounded && !search.requireEnd()
                    : bounded && !anchored;
            if (settled || input.ended || bounded && input.limit > input.position + horizon) {
                if (!remember(found)) {
                    return null;
                }
                input.position = search.end();
                return search.group();
            }
            input.read();
        }
    }
}
