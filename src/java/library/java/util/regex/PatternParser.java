package java.util.regex;

import java.util.ArrayList;
import java.util.function.IntPredicate;
import jdk.internal.Host;

/** Reads a pattern into terms. */
final class PatternParser {
    /** The letters of the inline flags, at the places of their bits. */
    private static final String FLAG_LETTERS = "dixm\0sucU";

    /** By group number, with null for a group that has no name. */
    final ArrayList<String> groupNames = new ArrayList<>();
    boolean hasReferences;

    private final PatternReader reader;
    private final CharClasses classes;

    PatternParser(PatternReader reader) {
        this.reader = reader;
        classes = new CharClasses(reader);
        groupNames.add(null);
    }

    Term whole() {
        Term whole = alternatives();
        if (reader.peek() != PatternReader.END) {
            throw reader.error("Unmatched closing ')'");
        }
        if (reader.hasOverrun()) {
            throw reader.error("Unexpected internal error");
        }
        return whole;
    }

    private Term alternatives() {
        Term first = sequence();
        return reader.accept('|') ? Term.choice(first, alternatives()) : first;
    }

    private Term sequence() {
        Term head = new Term(Step.OPEN_GROUP, null);
        Term last = head;
        for (int c = reader.peek(); c != PatternReader.END && c != '|' && c != ')'; c = reader.peek()) {
            Term atom = atom(c);
            if (atom != null) {
                last.next = quantified(atom);
                last = last.next;
            }
        }
        return head.next;
    }

    /** Null for a change of flags. */
    private Term atom(int first) {
        if (first == '\\') {
            return escape();
        }
        if (first == '{') {
            // A count with nothing before it repeats the empty text.
            return new Term(Step.OPEN_GROUP, null);
        }
        reader.position++;
        return switch (first) {
            case '(' -> group();
            case '[' -> Term.matching(classes.bracketed());
            case '.' -> Term.matching(classes.dot());
            case '^', '$' -> Term.of(Step.ANCHOR, first, reader.flags);
            case '*', '+', '?' -> throw reader.error("Dangling meta character '" + (char) first + "'");
            default -> literal(first);
        };
    }

    private Term literal(int c) {
        return reader.has(Pattern.CASE_INSENSITIVE) || c >= Character.MIN_HIGH_SURROGATE
                ? Term.matching(classes.range(c, c)) : Term.of(Step.CHARACTER, c, 0);
    }

    private Term escape() {
        IntPredicate named = classes.escapedClass();
        if (named != null) {
            return Term.matching(named);
        }
        int letter = reader.raw(1);
        if (letter == PatternReader.END || "bBAGZzRXk123456789".indexOf(letter) < 0) {
            return literal(reader.escapedCharacter());
        }
        reader.position += 2;
        if (letter == 'X' || letter == 'b' && reader.raw(0) == '{' && reader.raw(1) == 'g') {
            throw Host.unsupported(letter == 'X' ? "\\X" : "\\b{g}");
        }
        if (letter == 'R') {
            Term pair = Term.of(Step.CHARACTER, '\r', 0);
            pair.next = Term.of(Step.CHARACTER, '\n', 0);
            return Term.choice(pair, Term.matching(CharClasses::isVerticalSpace));
        }
        if (letter != 'k' && !CharClasses.isDigit(letter)) {
            return Term.of(Step.ANCHOR, letter, reader.flags);
        }
        hasReferences = true;
        return Term.of(Step.REFERENCE, letter == 'k' ? namedReference() : reference(letter - '0'),
                reader.flags);
    }

    /** Takes as many digits as still name a group. */
    private int reference(int firstDigit) {
        int group = firstDigit;
        while (CharClasses.isDigit(reader.peek()) && group * 10 + reader.peek() - '0' < groupNames.size()) {
            group = group * 10 + reader.take() - '0';
        }
        return group;
    }

    private int namedReference() {
        if (reader.take() != '<') {
            throw reader.error("\\k is not followed by '<' for named capturing group");
        }
        String name = groupName();
        if (!groupNames.contains(name)) {
            throw reader.error("named capturing group <" + name + "> does not exist");
        }
        return groupNames.indexOf(name);
    }

    private String groupName() {
        int c = reader.take();
        if (!CharClasses.isLetter(c)) {
            throw reader.error("capturing group name does not start with a Latin letter");
        }
        String name = "";
        for (; CharClasses.isLetter(c) || CharClasses.isDigit(c); c = reader.take()) {
            name += (char) c;
        }
        if (c != '>') {
            throw reader.error("named capturing group is missing trailing '>'");
        }
        return name;
    }

    private Term group() {
        int outerFlags = reader.flags;
        Term group = reader.accept('?') ? specialGroup() : capturing(null);
        if (group == null) {
            return null;
        }
        group.body = alternatives();
        if (group.kind == Step.BEHIND && (group.max = Term.longest(group.body)) == Term.UNKNOWN) {
            throw reader.error("Look-behind group does not have an obvious maximum length");
        }
        if (reader.take() != ')') {
            throw reader.error("Unclosed group");
        }
        reader.flags = outerFlags;
        return group;
    }

    private Term capturing(String name) {
        if (name != null && groupNames.contains(name)) {
            throw reader.error("Named capturing group <" + name + "> is already defined");
        }
        groupNames.add(name);
        return Term.of(Step.OPEN_GROUP, groupNames.size() - 1, 0);
    }

    /** What follows {@code (?}, still without its body. */
    private Term specialGroup() {
        boolean behind = reader.accept('<');
        if (reader.peek() == '=' || reader.peek() == '!') {
            Term look = new Term(behind ? Step.BEHIND : Step.AHEAD, null);
            look.negated = reader.take() == '!';
            return look;
        }
        if (behind) {
            return capturing(groupName());
        }
        if (reader.accept('>')) {
            return new Term(Step.ATOMIC, null);
        }
        if (reader.accept('$') || reader.accept('@')) {
            throw reader.error("Unknown group type");
        }
        reader.flags |= inlineFlags();
        if (reader.accept('-')) {
            reader.flags &= ~inlineFlags();
        }
        int closer = reader.take();
        if (closer != ')' && closer != ':') {
            throw reader.error("Unknown inline modifier");
        }
        return closer == ')' ? null : new Term(Step.OPEN_GROUP, null);
    }

    private int inlineFlags() {
        int flags = 0;
        while (reader.peek() > 0 && FLAG_LETTERS.indexOf(reader.peek()) >= 0) {
            flags |= 1 << FLAG_LETTERS.indexOf(reader.take());
        }
        if ((flags & Pattern.CANON_EQ) != 0) {
            throw Host.unsupported("Pattern.CANON_EQ");
        }
        return (flags & Pattern.UNICODE_CHARACTER_CLASS) == 0 ? flags : flags | Pattern.UNICODE_CASE;
    }

    private Term quantified(Term atom) {
        int sign = reader.peek();
        if (sign != '*' && sign != '+' && sign != '?' && sign != '{') {
            return atom;
        }
        reader.position++;
        // The only choice that is an atom is a line break, which is not split when it is repeated.
        Term repeat = new Term(Step.LOOP, atom.kind == Step.CHOICE ? new Term(Step.ATOMIC, atom) : atom);
        if (sign == '{') {
            readCounts(repeat);
        } else {
            repeat.min = sign == '+' ? 1 : 0;
            repeat.max = sign == '?' ? 1 : Term.UNBOUNDED;
        }
        repeat.lazy = reader.accept('?');
        if (repeat.lazy || !reader.accept('+')) {
            return repeat;
        }
        // A possessive repeat gives nothing back, even from within one of its iterations.
        repeat.body = atom.isOneCharacter() ? atom : new Term(Step.ATOMIC, atom);
        return new Term(Step.ATOMIC, repeat);
    }

    private void readCounts(Term repeat) {
        if (!CharClasses.isDigit(reader.raw(0))) {
            reader.position++;
            throw reader.error("Illegal repetition");
        }
        repeat.min = count();
        repeat.max = !reader.accept(',') ? repeat.min : reader.peek() == '}' ? Term.UNBOUNDED : count();
        int closer = reader.take();
        if (repeat.max < repeat.min) {
            throw reader.error(closer == '}' ? "Illegal repetition range" : "Unclosed counted closure");
        }
        if (closer != '}') {
            throw reader.error("Unclosed counted closure");
        }
    }

    private int count() {
        long count = 0;
        while (CharClasses.isDigit(reader.peek())) {
            count = count * 10 + reader.take() - '0';
            if (count > Integer.MAX_VALUE) {
                throw reader.error("Illegal repetition range");
            }
        }
        return (int) count;
    }
}
