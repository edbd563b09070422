package java.util.regex;

/**
 * Runs a program on a subject by backtracking. What remains to be tried is kept in an array, so the depth of
 * calls depends on the pattern alone.
 */
final class Search {
    /** Lets a match end at any position. */
    static final int ANYWHERE = -1;
    private static final int FAILED = -1;

    private final Program program;
    private final Subject subject;
    private final int[] registers;
    private char[] text;
    private int limit;
    /**
     * Entries of three: a step's index, the position to try it at and, for a run, where it is shortest; or a
     * register's complement and the value to give back to it.
     */
    private int[] trail = new int[24];
    private int top;
    /** By loop and position, the number of the last search that came there. */
    private int[][] visits;
    private int searchNumber;

    Search(Program program, Subject subject) {
        this.program = program;
        this.subject = subject;
        registers = new int[program.registerCount];
    }

    private void begin(int from) {
        text = subject.text;
        limit = subject.end;
        subject.hitEnd = false;
        subject.requireEnd = false;
        if (subject.previousEnd < 0) {
            subject.previousEnd = from;
        }
        searchNumber++;
        for (int i = 2 * program.groupCount + 1; i >= 2; i--) {
            registers[i] = -1;
        }
    }

    private int[] bounds(int start, int end) {
        registers[0] = start;
        registers[1] = end;
        return registers.clone();
    }

    /** The groups' bounds, or null. */
    int[] matchAtStart(int goal) {
        begin(subject.start);
        int end = run(program.first, subject.start, goal);
        return end == FAILED ? null : bounds(subject.start, end);
    }

    /** The groups' bounds, or null. */
    int[] find(int from) {
        begin(from);
        Step first = program.first;
        byte[] openers = first.kind == Step.SET || first.kind == Step.RUN && first.term.min > 0
                ? first.answers : null;
        for (int start = from; start <= limit; start++) {
            if (start < limit) {
                char c = text[start];
                if (c >= Step.REMEMBERED ? start > from && subject.splitsPair(start)
                        : openers != null ? openers[c] == Step.STRANGER
                        : first.kind == Step.CHARACTER && c != first.term.value) {
                    continue;
                }
            }
            int end = run(first, start, ANYWHERE);
            if (end != FAILED) {
                return bounds(start, end);
            }
        }
        subject.hitEnd = true;
        return null;
    }

    /** Where the first match from a step and a position ends. */
    private int run(Step first, int start, int goal) {
        int floor = top;
        Step step = first;
        int at = start;
        while (true) {
            Step next = step.next;
            switch (step.kind) {
                case Step.CHARACTER ->
                        at = at >= limit ? runOut() : text[at] == step.term.value ? at + 1 : FAILED;
                case Step.SET -> at = takeOne(step, at);
                case Step.RUN -> at = takeRun(step, at);
                case Step.CHOICE -> push(step.other.index, at, at);
                case Step.LOOP -> {
                    next = decide(step, at);
                    at = next == null ? FAILED : at;
                }
                case Step.ACCEPT -> {
                    if (goal == ANYWHERE || at == goal) {
                        top = floor;
                        return at;
                    }
                    at = FAILED;
                }
                default -> at = perform(step, at);
            }
            if (at == FAILED) {
                if (top == floor || !unwind(floor)) {
                    return FAILED;
                }
                next = program.steps[trail[top]];
                at = trail[top + 1];
                if (at > trail[top + 2]) {
                    at = shortenRun(at);
                }
            }
            step = next;
        }
    }

    /** Restores registers down to the latest thing left to try, which it leaves just above the top. */
    private boolean unwind(int floor) {
        while (top > floor) {
            top -= 3;
            if (trail[top] >= 0) {
                return true;
            }
            registers[~trail[top]] = trail[top + 1];
        }
        return false;
    }

    private int shortenRun(int end) {
        int shortest = trail[top + 2];
        boolean pair = text[end - 1] >= Step.REMEMBERED && end - 1 > shortest && subject.splitsPair(end - 1);
        int shorter = pair ? end - 2 : end - 1;
        if (shorter > shortest) {
            trail[top + 1] = shorter;
            top += 3;
        }
        return shorter;
    }

    private void push(int what, int value, int shortest) {
        if (top == trail.length) {
            int[] longer = new int[top * 2];
            System.arraycopy(trail, 0, longer, 0, top);
            trail = longer;
        }
        trail[top] = what;
        trail[top + 1] = value;
        trail[top + 2] = shortest;
        top += 3;
    }

    private void set(int register, int value) {
        push(~register, registers[register], 0);
        registers[register] = value;
    }

    private int runOut() {
        subject.hitEnd = true;
        return FAILED;
    }

    private int takeOne(Step step, int at) {
        if (at >= limit) {
            return runOut();
        }
        int c = text[at] < Step.REMEMBERED ? text[at] : subject.codePointAt(at);
        int end = c > Character.MAX_VALUE ? at + 2 : at + 1;
        return end > limit ? runOut() : step.accepts(c) ? end : FAILED;
    }

    private int takeRun(Step step, int start) {
        byte[] answers = step.answers;
        int min = step.term.min;
        int max = step.term.max;
        int at = start;
        int shortest = min == 0 ? start : FAILED;
        for (int count = 1; count <= max; count++) {
            if (at < limit && text[at] < Step.REMEMBERED && answers[text[at]] == Step.MEMBER) {
                at++;
            } else {
                int end = takeOne(step, at);
                if (end == FAILED) {
                    break;
                }
                at = end;
            }
            if (count == min) {
                shortest = at;
            }
        }
        if (shortest == FAILED) {
            return FAILED;
        }
        if (at > shortest) {
            push(step.next.index, at, shortest);
        }
        return at;
    }

    /** Whether to go round again or to leave; null if neither can succeed. */
    private Step decide(Step loop, int at) {
        int count = registers[loop.register];
        boolean stalled = count > 0 && registers[loop.register + 1] == at;
        if (stalled || count >= loop.term.max) {
            return loop.next;
        }
        if (count < loop.term.min) {
            return loop.other;
        }
        if (loop.isMemoryless && wasTried(loop, at)) {
            return null;
        }
        push(loop.term.lazy ? loop.other.index : loop.next.index, at, at);
        return loop.term.lazy ? loop.next : loop.other;
    }

    /** Keeps a pattern like {@code (\w+\s?)*} from taking exponential time to fail. */
    private boolean wasTried(Step loop, int at) {
        if (visits == null) {
            visits = new int[program.steps.length][];
        }
        if (visits[loop.index] == null || visits[loop.index].length <= text.length) {
            visits[loop.index] = new int[text.length + 1];
        }
        boolean tried = visits[loop.index][at] == searchNumber;
        visits[loop.index][at] = searchNumber;
        return tried;
    }

    private int perform(Step step, int at) {
        switch (step.kind) {
            case Step.OPEN_GROUP -> set(step.register, at);
            case Step.CLOSE_GROUP -> {
                set(2 * step.term.value, registers[step.register]);
                set(2 * step.term.value + 1, at);
            }
            case Step.ENTER_LOOP -> set(step.register, 0);
            case Step.ITERATE -> {
                set(step.register, registers[step.register] + 1);
                set(step.register + 1, at);
            }
            default -> {
                return examine(step, at);
            }
        }
        return at;
    }

    private int examine(Step step, int at) {
        return switch (step.kind) {
            case Step.ANCHOR -> subject.holds(step.term, at) ? at : FAILED;
            case Step.REFERENCE -> takeCaptured(step.term, at);
            case Step.ATOMIC -> run(step.other, at, ANYWHERE);
            case Step.AHEAD -> looksAhead(step, at) != step.term.negated ? at : FAILED;
            default -> looksBehind(step, at) != step.term.negated ? at : FAILED;
        };
    }

    private boolean looksAhead(Step step, int at) {
        int outerLimit = limit;
        limit = subject.visibleEnd();
        subject.requireEnd |= step.term.negated && at >= limit;
        boolean found = run(step.other, at, ANYWHERE) != FAILED;
        limit = outerLimit;
        return found;
    }

    private boolean looksBehind(Step step, int at) {
        int earliest = Math.max(subject.visibleStart(), at - step.term.max);
        boolean hadHitEnd = subject.hitEnd;
        boolean found = false;
        for (int start = at; start >= earliest && !found; start--) {
            found = (start == at || !subject.splitsPair(start)) && run(step.other, start, at) != FAILED;
        }
        subject.hitEnd = hadHitEnd || subject.requireEnd;
        return found;
    }

    private int takeCaptured(Term reference, int at) {
        if (reference.value > program.groupCount || registers[2 * reference.value] < 0) {
            return FAILED;
        }
        int start = registers[2 * reference.value];
        int length = registers[2 * reference.value + 1] - start;
        if (at + length > limit) {
            return runOut();
        }
        for (int i = 0; i < length; i++) {
            int wanted = CharClasses.fold(text[start + i], reference.flags);
            if (CharClasses.fold(text[at + i], reference.flags) != wanted) {
                return FAILED;
            }
        }
        return at + length;
    }
}
