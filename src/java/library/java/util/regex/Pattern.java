package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jdk.internal.Host;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;
    public static final int CANON_EQ = 128;
    public static final int UNICODE_CHARACTER_CLASS = 256;

    final Program program;

    private Pattern(Program program) {
        this.program = program;
    }

    public static Pattern compile(String regex) {
        return new Pattern(Program.of(regex, 0));
    }

    public static Pattern compile(String regex, int flags) {
        if (flags < 0 || flags >= 2 * UNICODE_CHARACTER_CLASS) {
            throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        }
        if ((flags & CANON_EQ) != 0) {
            throw Host.unsupported("Pattern.CANON_EQ");
        }
        int implied = (flags & UNICODE_CHARACTER_CLASS) == 0 ? 0 : UNICODE_CASE;
        return new Pattern(Program.of(regex, flags | implied));
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public String pattern() {
        return program.source;
    }

    public int flags() {
        return program.finalFlags;
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        Matcher separator = matcher(text);
        ArrayList<String> pieces = new ArrayList<>();
        int start = 0;
        while ((limit <= 0 || pieces.size() < limit - 1) && separator.find()) {
            int end = separator.end();
            if (end > 0) {
                pieces.add(text.substring(start, separator.start()));
                start = end;
            }
        }
        pieces.add(text.substring(start));
        int count = pieces.size();
        while (limit == 0 && start > 0 && count > 0 && pieces.get(count - 1).isEmpty()) {
            pieces.remove(--count);
        }
        return pieces.toArray(new String[count]);
    }

    public Stream<String> splitAsStream(CharSequence input) {
        return Arrays.stream(split(input));
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    @Override
    public String toString() {
        return program.source;
    }
}
