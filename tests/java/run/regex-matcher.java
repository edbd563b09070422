import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

class Main {
    static final Pattern DATE = Pattern.compile("(?<day>\\d\\d)/(\\d\\d)(/\\d+)?");

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void results() {
        Matcher matcher = DATE.matcher("from 01/02 to 03/04/2020");
        attempt(() -> matcher.group());
        attempt(() -> matcher.start());
        show(matcher.matches(), matcher.lookingAt(), matcher.find(), matcher.group("day"),
                matcher.start("day"));
        show(matcher.end("day"), matcher.end(), matcher.start(3), matcher.group(3), matcher,
                matcher.pattern());
        attempt(() -> matcher.group(4));
        attempt(() -> matcher.group("month"));
        MatchResult first = matcher.toMatchResult();
        show(matcher.find(), first.group(), first.end(2), matcher.hitEnd(), matcher.requireEnd(),
                matcher.find());
        show(matcher.find(6), matcher.group(), matcher.reset().results().map(MatchResult::group).toList());
        attempt(() -> matcher.find(99));
        show(matcher.reset("11/12").matches(), matcher.usePattern(Pattern.compile("1+")).find(0),
                matcher.group());
    }

    static void regions() {
        Matcher matcher = Pattern.compile("^\\bcat").matcher("concat").region(3, 6);
        show(matcher.regionStart(), matcher.regionEnd(), matcher.matches(), matcher.hasAnchoringBounds());
        show(matcher.useTransparentBounds(true).matches(), matcher.hasTransparentBounds());
        show(matcher.useTransparentBounds(false).useAnchoringBounds(false).matches());
        attempt(() -> matcher.region(4, 2));
    }

    static void replacements() {
        Matcher matcher = DATE.matcher("01/02, 03/04/2020.");
        for (String replacement : "$2-${day}$3 \\$1 $10 $4 $ $x \\ ${none} ${day ${}".split(" ")) {
            attempt(() -> matcher.replaceAll(replacement));
        }
        show(matcher.replaceFirst("<$0>"), matcher.replaceAll(match -> match.group(2) + "$1"));
        show(matcher.replaceFirst(match -> Matcher.quoteReplacement("R$\\")), "abc".replaceAll("", "-"));
        StringBuilder builder = new StringBuilder();
        matcher.reset();
        while (matcher.find()) {
            matcher.appendReplacement(builder, "#" + matcher.start());
        }
        show(matcher.appendTail(builder), "abc".replaceAll(".*", ""), "abc".replaceFirst("x", "y"));
    }

    static void splits() {
        for (String text : List.of("", ",", "a, b,,c ,,", ",a", "abc")) {
            for (int limit = -1; limit <= 2; limit++) {
                show((Object[]) Pattern.compile("\\s*,\\s*").split(text, limit));
                show((Object[]) Pattern.compile("").split(text, limit));
            }
        }
        show(Pattern.compile("-+").splitAsStream("a--b-").toList());
    }

    static void patterns() {
        Pattern pattern = Pattern.compile("a.c", Pattern.CASE_INSENSITIVE | Pattern.LITERAL);
        show(pattern.pattern(), pattern.flags(), pattern.asPredicate().test("xA.C"),
                pattern.asMatchPredicate().test("abc"));
        show(Pattern.quote("1+\\E"), Pattern.matches(Pattern.quote("1+\\E"), new StringBuilder("1+\\E")));
    }

    public static void main(String[] args) {
        results();
        regions();
        replacements();
        splits();
        patterns();
    }
}
