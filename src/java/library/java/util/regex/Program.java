package java.util.regex;

import java.util.ArrayList;

/** A pattern as linked steps. */
final class Program {
    // String's methods compile their pattern at each call, so the latest ones are kept.
    private static final int CACHE_SIZE = 32;
    private static final Program[] cache = new Program[CACHE_SIZE];

    final String source;
    final int finalFlags;
    /** By group number, with null for a group that has no name. */
    final ArrayList<String> groupNames;
    final int groupCount;
    final Step first;
    final Step[] steps;
    /** Registers hold each group's start and end, and then whatever the steps count and mark. */
    int registerCount;

    private final int flags;
    private final boolean hasReferences;
    private final ArrayList<Step> linked = new ArrayList<>();
    /** How many loops and look-arounds enclose the term that is being linked. */
    private int nesting;

    private Program(String source, int flags) {
        this.source = source;
        this.flags = flags;
        PatternReader reader = new PatternReader(source, flags);
        PatternParser parser = new PatternParser(reader);
        Term whole = parser.whole();
        finalFlags = reader.flags;
        groupNames = parser.groupNames;
        groupCount = groupNames.size() - 1;
        hasReferences = parser.hasReferences;
        registerCount = 2 * groupNames.size();
        first = link(whole, step(Step.ACCEPT, null, null));
        steps = linked.toArray(new Step[linked.size()]);
    }

    static Program of(String source, int flags) {
        int slot = source.hashCode() & (CACHE_SIZE - 1);
        Program kept = cache[slot];
        if (kept == null || kept.flags != flags || !kept.source.equals(source)) {
            cache[slot] = new Program(source, flags);
        }
        return cache[slot];
    }

    private Step step(int kind, Term term, Step next) {
        Step step = new Step(kind, linked.size(), term, next);
        linked.add(step);
        return step;
    }

    /** The first step of a sequence that goes on to {@code next}. */
    private Step link(Term sequence, Step next) {
        if (sequence == null) {
            return next;
        }
        Step rest = link(sequence.next, next);
        return switch (sequence.kind) {
            case Step.SET -> testing(step(Step.SET, sequence, rest), sequence);
            case Step.CHOICE -> choice(link(sequence.body, rest), link(sequence.other, rest));
            case Step.OPEN_GROUP -> group(sequence, rest);
            case Step.LOOP -> repeat(sequence, rest);
            case Step.ATOMIC, Step.AHEAD, Step.BEHIND -> enclosing(sequence, rest);
            default -> step(sequence.kind, sequence, rest);
        };
    }

    private static Step testing(Step step, Term character) {
        step.test = character.kind == Step.SET ? character.test : c -> c == character.value;
        step.answers = new byte[Step.REMEMBERED];
        return step;
    }

    private Step choice(Step preferred, Step other) {
        Step choice = step(Step.CHOICE, null, preferred);
        choice.other = other;
        return choice;
    }

    private Step group(Term group, Step next) {
        if (group.value == 0) {
            return link(group.body, next);
        }
        Step close = step(Step.CLOSE_GROUP, group, next);
        Step open = step(Step.OPEN_GROUP, group, link(group.body, close));
        open.register = registerCount++;
        close.register = open.register;
        return open;
    }

    private Step repeat(Term repeat, Step next) {
        if (repeat.body.isOneCharacter() && !repeat.lazy) {
            return testing(step(Step.RUN, repeat, next), repeat.body);
        }
        if (repeat.min == 0 && repeat.max == 1) {
            Step once = link(repeat.body, next);
            return repeat.lazy ? choice(next, once) : choice(once, next);
        }
        Step loop = step(Step.LOOP, repeat, next);
        Step enter = step(Step.ENTER_LOOP, repeat, loop);
        loop.isMemoryless = nesting == 0 && !hasReferences && !repeat.lazy && repeat.max == Term.UNBOUNDED;
        loop.other = step(Step.ITERATE, repeat, nested(repeat.body, loop));
        // One register counts the iterations, and the next holds where the latest began.
        enter.register = registerCount;
        loop.register = registerCount;
        loop.other.register = registerCount;
        registerCount += 2;
        return enter;
    }

    private Step enclosing(Term term, Step next) {
        Step step = step(term.kind, term, next);
        step.other = nested(term.body, step(Step.ACCEPT, null, null));
        return step;
    }

    private Step nested(Term body, Step next) {
        nesting++;
        Step start = link(body, next);
        nesting--;
        return start;
    }
}
