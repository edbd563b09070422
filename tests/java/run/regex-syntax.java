import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

class Main {
    static void findAll(String text, String... patterns) {
        for (String pattern : patterns) {
            Matcher matcher = Pattern.compile(pattern).matcher(text);
            System.out.print(pattern + " " + text.matches(pattern));
            while (matcher.find()) {
                System.out.print(" " + matcher.start());
                for (int group = 0; group <= matcher.groupCount(); group++) {
                    System.out.print("<" + matcher.group(group) + ">");
                }
            }
            System.out.println();
        }
    }

    static void classes() {
        String text = "José_9 tem R$ 1,50 [a-z]^\t😀";
        findAll(text, "\\w+", "\\W", "\\d", "\\D+", "\\s", "\\S+", "\\h", ".$", "[^a-z ]+",
                "[a-z&&[^aeiou]]");
        findAll(text, "[]\\[-]", "[\\d,]+", "[A-Z[0-5]]", "[À-ÿ]", "\\x4a\\157\\u0073", "\\x{1F600}",
                "\\Q[a-z]\\E");
        findAll(text, "\\p{L}+", "\\p{Lu}", "\\P{Alpha}+", "\\p{Punct}", "\\p{IsAlphabetic}+",
                "\\p{IsLatin}+");
        findAll(text, "\\p{javaLowerCase}+", "\\p{Sc}", "[^\\p{ASCII}]", "\\pN", "(?U)\\w+", "\\cI");
    }

    static void quantifiers() {
        findAll("aaab ab b", "a*", "a+?", "a*+a", "a{2}", "a{1,2}?b", "a{2,}", "(a|ab)+", "(a*)*b",
                "(?:a?){3}b");
        findAll("<b>x</b>", "<.+>", "<.+?>", "(?>.*)>", "(?:<|/|b)++", "(x)??", "(?:(b)|(x)|.)*");
    }

    static void groups() {
        findAll("abab cdCD noon", "(..)\\1", "(?i)(..)\\1", "(?<first>.)(.)\\2\\k<first>", "((a)|(c))(b)?");
    }

    static void boundaries() {
        findAll("olá mundo\r\nfim\n", "^\\w", "(?m)^\\w", "\\w$", "(?m)\\w$", "\\b", "\\B.", "\\Ao", "\\Z",
                "\\z");
        findAll("ab\r\ncd", "\\G\\w", "\\R", "b.", "(?s)b.", "(?d)b.", "(?x) a b # comment");
        findAll("1234567 camelCase", "\\d(?=(\\d{3})+\\b)", "(?<=[a-z])(?=[A-Z])", "(?<!\\d{1,2})\\d",
                "\\w(?!\\w)");
        findAll("Éé Aa", "(?i)é", "(?iu)é", "(?i:a)a", "(?i)A(?-i)A", "(?i)[a-c]");
    }

    static void longInput() {
        String text = "ab".repeat(10_000);
        System.out.println(text.matches("[ab]*") + " " + text.matches(".*?c") + " "
                + text.matches("(?:ab)+"));
        System.out.println(("a".repeat(40) + "!").matches("(\\w+\\s?)*"));
    }

    static void errors() {
        String patterns =
                "( a) [a [] [z-a] * a** + ? { a{1 a{2,1} \\ \\y \\0 \\xZ \\u12 \\k<a> (?<1>x) (?<a>x)(?<a>y) "
                + "(?z) (?<=(ab)*)c \\p{Foo} \\p{ [&&]";
        for (String pattern : patterns.split(" ")) {
            try {
                System.out.println(Pattern.compile(pattern));
            } catch (PatternSyntaxException e) {
                System.out.println(e.getMessage() + "|" + e.getDescription() + e.getIndex() + e.getPattern());
            }
        }
    }

    public static void main(String[] args) {
        classes();
        quantifiers();
        groups();
        boundaries();
        longInput();
        errors();
    }
}
