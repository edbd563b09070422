package java.util.regex;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private final Subject subject = new Subject();
    private Pattern pattern;
    private Search search;
    private CharSequence input;
    private String text;
    private Captures captures;
    /** Where the latest match starts, or -1 after a failure. */
    private int matchStart;
    private int matchEnd;
    private int appended;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        search = new Search(pattern.program, subject);
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern newPattern) {
        if (newPattern == null) {
            throw new IllegalArgumentException("Pattern cannot be null");
        }
        pattern = newPattern;
        search = new Search(pattern.program, subject);
        int[] noGroups = new int[2 * groupCount() + 2];
        Arrays.fill(noGroups, -1);
        captures = new Captures(text, groupCount(), matchStart < 0 ? null : noGroups);
        return this;
    }

    public Matcher reset() {
        String current = input.toString();
        if (current != text) {
            text = current;
            subject.text = current.toCharArray();
        }
        subject.start = 0;
        subject.end = subject.text.length;
        subject.previousEnd = -1;
        matchEnd = 0;
        appended = 0;
        settle(null);
        return this;
    }

    public Matcher reset(CharSequence newInput) {
        if (newInput == null) {
            throw new NullPointerException(
                    "Cannot invoke \"java.lang.CharSequence.length()\" because \"this.text\" is null");
        }
        input = newInput;
        return reset();
    }

    private boolean settle(int[] bounds) {
        captures = new Captures(text, pattern.program.groupCount, bounds);
        if (bounds == null) {
            matchStart = -1;
            return false;
        }
        matchStart = bounds[0];
        matchEnd = bounds[1];
        subject.previousEnd = matchEnd;
        return true;
    }

    public boolean matches() {
        return settle(search.matchAtStart(subject.end));
    }

    public boolean lookingAt() {
        return settle(search.matchAtStart(Search.ANYWHERE));
    }

    public boolean find() {
        int from = matchEnd == matchStart ? matchEnd + 1 : matchEnd;
        if (from > subject.end) {
            captures = new Captures(text, groupCount(), null);
            return false;
        }
        return settle(search.find(from < subject.start ? subject.start : from));
    }

    public boolean find(int start) {
        if (start < 0 || start > input.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        reset();
        return settle(search.find(start));
    }

    public Stream<MatchResult> results() {
        return Stream.iterate(this, same -> same.find(), same -> same).map(same -> same.toMatchResult());
    }

    public MatchResult toMatchResult() {
        return captures;
    }

    @Override
    public int start() {
        return captures.start();
    }

    @Override
    public int start(int group) {
        return captures.start(group);
    }

    public int start(String name) {
        return captures.start(groupNamed(name));
    }

    @Override
    public int end() {
        return captures.end();
    }

    @Override
    public int end(int group) {
        return captures.end(group);
    }

    public int end(String name) {
        return captures.end(groupNamed(name));
    }

    @Override
    public String group() {
        return captures.group(0);
    }

    @Override
    public String group(int group) {
        return captures.group(group);
    }

    public String group(String name) {
        return captures.group(groupNamed(name));
    }

    @Override
    public int groupCount() {
        return pattern.program.groupCount;
    }

    private int groupNamed(String name) {
        Objects.requireNonNull(name, "Group name");
        if (matchStart < 0) {
            throw new IllegalStateException("No match found");
        }
        int group = pattern.program.groupNames.indexOf(name);
        if (group < 0) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    /** The text since the last replacement, and then this one. */
    private String advance(String replacement) {
        int start = captures.start();
        boolean plain = replacement.indexOf('$') < 0 && replacement.indexOf('\\') < 0;
        String piece = text.substring(appended, start) + (plain ? replacement : expand(replacement));
        appended = matchEnd;
        return piece;
    }

    private String expand(String replacement) {
        return new Replacement(replacement, captures, pattern.program.groupNames).expand();
    }

    public Matcher appendReplacement(StringBuilder target, String replacement) {
        target.append(advance(replacement));
        return this;
    }

    public Matcher appendReplacement(StringBuffer target, String replacement) {
        target.append(advance(replacement));
        return this;
    }

    public StringBuilder appendTail(StringBuilder target) {
        return target.append(text.substring(appended));
    }

    public StringBuffer appendTail(StringBuffer target) {
        return target.append(text.substring(appended));
    }

    private String replace(Function<MatchResult, String> replacer, boolean all) {
        reset();
        StringBuilder result = new StringBuilder();
        boolean found = find();
        while (found) {
            result.append(advance(replacer.apply(this)));
            found = all && find();
        }
        return appended == 0 && result.length() == 0 ? text : appendTail(result).toString();
    }

    public String replaceAll(String replacement) {
        return replace(match -> replacement, true);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(Objects.requireNonNull(replacer), true);
    }

    public String replaceFirst(String replacement) {
        Objects.requireNonNull(replacement, "replacement");
        return replace(match -> replacement, false);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(Objects.requireNonNull(replacer), false);
    }

    public Matcher region(int start, int end) {
        int length = input.length();
        if (start < 0 || start > length) {
            throw new IndexOutOfBoundsException("start");
        }
        if (end < 0 || end > length) {
            throw new IndexOutOfBoundsException("end");
        }
        if (start > end) {
            throw new IndexOutOfBoundsException("start > end");
        }
        reset();
        subject.start = start;
        subject.end = end;
        return this;
    }

    public int regionStart() {
        return subject.start;
    }

    public int regionEnd() {
        return subject.end;
    }

    public boolean hasTransparentBounds() {
        return subject.transparent;
    }

    public Matcher useTransparentBounds(boolean transparent) {
        subject.transparent = transparent;
        return this;
    }

    public boolean hasAnchoringBounds() {
        return subject.anchoring;
    }

    public Matcher useAnchoringBounds(boolean anchoring) {
        subject.anchoring = anchoring;
        return this;
    }

    public boolean hitEnd() {
        return subject.hitEnd;
    }

    public boolean requireEnd() {
        return subject.requireEnd;
    }

    @Override
    public String toString() {
        String match = matchStart < 0 ? "" : text.substring(matchStart, matchEnd);
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + subject.start + "," + subject.end
                + " lastmatch=" + match + "]";
    }
}
