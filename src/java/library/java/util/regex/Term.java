package java.util.regex;

import java.util.function.IntPredicate;

/** A part of a parsed pattern. Its kind is that of the step that it mainly becomes. */
final class Term {
    static final int UNBOUNDED = Integer.MAX_VALUE;
    /** The longest match of a term that a look-behind cannot measure. */
    static final int UNKNOWN = -1;

    final int kind;
    /** A character, a group's number or an anchor's letter. */
    int value;
    /** The pattern's flags where the term stands. */
    int flags;
    IntPredicate test;
    Term body;
    /** What follows this term in its sequence. An empty sequence is null. */
    Term next;
    /** The second branch of a choice. */
    Term other;
    int min;
    int max;
    boolean lazy;
    boolean negated;

    Term(int kind, Term body) {
        this.kind = kind;
        this.body = body;
    }

    static Term of(int kind, int value, int flags) {
        Term term = new Term(kind, null);
        term.value = value;
        term.flags = flags;
        return term;
    }

    static Term matching(IntPredicate test) {
        Term term = new Term(Step.SET, null);
        term.test = test;
        return term;
    }

    static Term choice(Term first, Term second) {
        Term term = new Term(Step.CHOICE, first);
        term.other = second;
        return term;
    }

    boolean isOneCharacter() {
        return kind == Step.CHARACTER || kind == Step.SET;
    }

    /** How many chars a sequence can match at most. */
    static int longest(Term sequence) {
        long total = 0;
        for (Term term = sequence; term != null; term = term.next) {
            long length = term.longestAlone();
            if (length == UNKNOWN) {
                return UNKNOWN;
            }
            total = Math.min(total + length, UNBOUNDED);
        }
        return (int) total;
    }

    private long longestAlone() {
        int inner = kind == Step.AHEAD || kind == Step.BEHIND ? 0 : longest(body);
        if (inner == UNKNOWN || kind == Step.REFERENCE || longest(other) == UNKNOWN) {
            return UNKNOWN;
        }
        return switch (kind) {
            case Step.CHARACTER -> 1;
            case Step.SET -> 2;
            case Step.LOOP ->
                    max == UNBOUNDED && inner > 0 && !body.isOneCharacter() ? UNKNOWN : (long) inner * max;
            default -> Math.max(inner, longest(other));
        };
    }
}
