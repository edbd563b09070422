package java.util.regex;

import java.util.function.IntPredicate;

/** One instruction of a compiled pattern. */
final class Step {
    static final int CHARACTER = 0;
    static final int SET = 1;
    /** A greedy repeat of one character's set, which needs one entry to backtrack, however long it is. */
    static final int RUN = 2;
    static final int CHOICE = 3;
    static final int OPEN_GROUP = 4;
    static final int CLOSE_GROUP = 5;
    static final int ENTER_LOOP = 6;
    static final int LOOP = 7;
    static final int ITERATE = 8;
    static final int ACCEPT = 9;
    static final int ANCHOR = 10;
    static final int REFERENCE = 11;
    static final int ATOMIC = 12;
    static final int AHEAD = 13;
    static final int BEHIND = 14;

    static final int REMEMBERED = 256;
    static final byte MEMBER = 1;
    static final byte STRANGER = 2;

    final int kind;
    final int index;
    final Term term;
    Step next;
    /** The second choice, or the start of a body. */
    Step other;
    /** The first of the search's registers that it uses. */
    int register;
    /** For a loop: whether what follows depends on the position alone, so that no position is tried twice. */
    boolean isMemoryless;
    IntPredicate test;
    /** What the test has said of the first characters. */
    byte[] answers;

    Step(int kind, int index, Term term, Step next) {
        this.kind = kind;
        this.index = index;
        this.term = term;
        this.next = next;
    }

    boolean accepts(int codePoint) {
        if (codePoint >= REMEMBERED) {
            return test.test(codePoint);
        }
        if (answers[codePoint] == 0) {
            answers[codePoint] = test.test(codePoint) ? MEMBER : STRANGER;
        }
        return answers[codePoint] == MEMBER;
    }
}
