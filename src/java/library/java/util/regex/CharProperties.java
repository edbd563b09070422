package java.util.regex;

import java.util.Locale;
import java.util.function.IntPredicate;
import jdk.internal.Host;

/** The sets that {@code \p} names. */
final class CharProperties {
    /** The general categories, each at twice the number that {@code Character.getType} gives it. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";
    private static final String LATIN_RANGES =
            "AZaz\u00aa\u00aa\u00ba\u00ba\u00c0\u00d6\u00d8\u00f6\u00f8\u02b8"
            + "\u02e0\u02e4\u1d00\u1d25\u1e00\u1eff\u2c60\u2c7f\ufb00\ufb06\uff21\uff3a\uff41\uff5a";

    private CharProperties() {}

    /** Null for a name that the JDK does not know either. */
    static IntPredicate named(String name, int flags) {
        boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
        if (name.startsWith("Is") || name.startsWith("In") || name.contains("=")) {
            IntPredicate members = qualified(name, anyCase);
            if (members == null) {
                throw Host.unsupported("\\p{" + name + "}");
            }
            return members;
        }
        IntPredicate posix = posix(name, anyCase);
        if (posix == null) {
            return name.startsWith("java") ? ofCharacter(name, anyCase) : category(name, anyCase);
        }
        boolean widened = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0 && !name.equals("ASCII");
        return widened ? named("Is" + name, flags) : posix;
    }

    private static IntPredicate qualified(String name, boolean anyCase) {
        int equals = name.indexOf('=');
        String key = equals < 0 ? name.substring(0, 2) : name.substring(0, equals).toLowerCase(Locale.ROOT);
        String value = name.substring(equals < 0 ? 2 : equals + 1);
        String plain = value.toUpperCase(Locale.ROOT).replace("_", "").replace(" ", "");
        IntPredicate category = category(value, anyCase);
        return switch (key) {
            case "In", "blk", "block" -> block(plain);
            case "gc", "general_category" -> category;
            case "Is", "sc", "script" -> category != null ? category : unicode(plain, anyCase);
            default -> null;
        };
    }

    /** The members are given as pairs of first and last. */
    private static IntPredicate ranges(String pairs) {
        return c -> {
            for (int i = 0; i < pairs.length(); i += 2) {
                if (c >= pairs.charAt(i) && c <= pairs.charAt(i + 1)) {
                    return true;
                }
            }
            return false;
        };
    }

    private static IntPredicate posix(String name, boolean anyCase) {
        String pairs = switch (name) {
            case "Lower" -> anyCase ? "AZaz" : "az";
            case "Upper" -> anyCase ? "AZaz" : "AZ";
            case "ASCII" -> "\0\177";
            case "Alpha" -> "AZaz";
            case "Digit" -> "09";
            case "Alnum" -> "09AZaz";
            case "Punct" -> "!/:@[`{~";
            case "Graph" -> "!~";
            case "Print" -> " ~";
            case "Blank" -> "  \t\t";
            case "Cntrl" -> "\0\037\177\177";
            case "XDigit" -> "09AFaf";
            case "Space" -> "  \t\r";
            default -> null;
        };
        return pairs == null ? null : ranges(pairs);
    }

    private static IntPredicate block(String name) {
        return switch (name) {
            case "BASICLATIN" -> ranges("\0\177");
            case "LATIN1SUPPLEMENT", "LATIN-1SUPPLEMENT" -> ranges("\u0080\u00ff");
            case "COMBININGDIACRITICALMARKS" -> ranges("\u0300\u036f");
            case "GREEK" -> ranges("\u0370\u03ff");
            case "CYRILLIC" -> ranges("\u0400\u04ff");
            default -> null;
        };
    }

    private static IntPredicate category(String name, boolean anyCase) {
        if (name.equals("LC") || anyCase && (name.equals("Lu") || name.equals("Ll") || name.equals("Lt"))) {
            return c -> isIn("Lu", c) || isIn("Ll", c) || isIn("Lt", c);
        }
        return switch (name) {
            case "LD" -> c -> Character.isLetterOrDigit(c);
            case "L1" -> c -> c < 256;
            case "all" -> c -> true;
            default -> isCategory(name) ? c -> isIn(name, c) : null;
        };
    }

    private static boolean isCategory(String name) {
        return !name.isEmpty() && name.length() <= 2 && name.charAt(0) >= 'A'
                && CATEGORIES.indexOf(name) % 2 == 0;
    }

    private static boolean isIn(String category, int c) {
        return CATEGORIES.startsWith(category, 2 * Character.getType(c));
    }

    private static boolean hasCase(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || isIn("Lt", c);
    }

    static boolean isUnicodeWord(int c) {
        return Character.isAlphabetic(c) || Character.isDigit(c) || isIn("M", c) || isIn("Pc", c)
                || c == 0x200c || c == 0x200d;
    }

    private static IntPredicate unicode(String name, boolean anyCase) {
        return switch (name) {
            case "ALPHABETIC", "ALPHA" -> c -> Character.isAlphabetic(c);
            case "ALNUM" -> c -> Character.isAlphabetic(c) || Character.isDigit(c);
            case "LETTER" -> c -> Character.isLetter(c);
            case "DIGIT" -> c -> Character.isDigit(c);
            case "LOWERCASE", "LOWER" -> c -> anyCase ? hasCase(c) : Character.isLowerCase(c);
            case "UPPERCASE", "UPPER" -> c -> anyCase ? hasCase(c) : Character.isUpperCase(c);
            case "PUNCTUATION", "PUNCT" -> c -> isIn("P", c);
            case "CONTROL", "CNTRL" -> c -> isIn("Cc", c);
            case "WHITESPACE", "SPACE" -> c -> isIn("Z", c) || CharClasses.isSpace(c) || c == 0x85;
            case "BLANK" -> c -> isIn("Zs", c) || c == '\t';
            case "WORD" -> c -> isUnicodeWord(c);
            case "LATIN", "LATN" -> ranges(LATIN_RANGES);
            default -> null;
        };
    }

    private static IntPredicate ofCharacter(String name, boolean anyCase) {
        return switch (name.substring("java".length())) {
            case "LowerCase", "UpperCase", "Letter", "Digit", "Alphabetic" ->
                    unicode(name.substring("java".length()).toUpperCase(Locale.ROOT), anyCase);
            case "LetterOrDigit" -> category("LD", anyCase);
            case "SpaceChar" -> category("Z", anyCase);
            case "ISOControl" -> category("Cc", anyCase);
            case "Whitespace" -> c -> Character.isWhitespace(c);
            case "JavaIdentifierStart" -> c -> Character.isJavaIdentifierStart(c);
            case "JavaIdentifierPart" -> c -> Character.isJavaIdentifierPart(c);
            default -> throw Host.unsupported("\\p{" + name + "}");
        };
    }
}
