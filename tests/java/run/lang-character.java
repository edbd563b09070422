import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        classes();
        beyondLatin();
        digits();
        surrogates();
        boxes();
    }

    static void classes() {
        for (char c = 0; c < 0x250; c++) {
            show((int) c, Character.getType(c), Character.isLetter(c), Character.isDigit(c),
                    Character.isLetterOrDigit(c), Character.isAlphabetic(c), Character.isUpperCase(c),
                    Character.isLowerCase(c), Character.isTitleCase(c), Character.isWhitespace(c),
                    Character.isSpaceChar(c), Character.isISOControl(c), Character.isJavaIdentifierStart(c),
                    Character.isJavaIdentifierPart(c), (int) Character.toUpperCase(c),
                    (int) Character.toLowerCase(c), Character.digit(c, 16));
        }
    }

    static void beyondLatin() {
        int[] codes = {
            -1, 0x3A3, 0x3C2, 0x663, 0x1F80, 0x2007, 0x2028, 0x4E2D, 0xD800, 0xFF21, 0x10428, 0x1D7D9,
        };
        for (int code : codes) {
            show(Character.getType(code), Character.isLetter(code), Character.isDigit(code));
            show(Character.isWhitespace(code), Character.isDefined(code), Character.toUpperCase(code));
            show(Character.toLowerCase(code), Character.digit(code, 36), Character.isValidCodePoint(code));
            show(Character.isBmpCodePoint(code), Character.isSupplementaryCodePoint(code));
            attempt(() -> Character.toChars(code).length, () -> Character.charCount(code));
        }
    }

    static void digits() {
        show(Character.getNumericValue('7'), Character.getNumericValue('z'), Character.getNumericValue('?'));
        show(Character.forDigit(11, 16), (int) Character.forDigit(11, 10), Character.digit('1', 1));
    }

    static void surrogates() {
        char high = Character.highSurrogate(0x1F600);
        char low = Character.lowSurrogate(0x1F600);
        show((int) high, (int) low, Character.toCodePoint(high, low), Character.isSurrogatePair(low, high));
        show(Character.isSurrogate(low), Character.isHighSurrogate(low), Character.isLowSurrogate(low));
        show(Character.toString(0x1F600), Character.codePointAt(new char[] {high, low}, 0));
        System.out.print(high);
        System.out.print(low);
        System.out.println(high);
    }

    static void boxes() {
        Character box = 'a';
        show(box.compareTo('d'), box.hashCode(), box.equals('a'), box.equals("a"), box.charValue());
        show(box == Character.valueOf('a'), Character.valueOf('é') == Character.valueOf('é'));
        show(Character.toString('b'), Character.compare('z', 'a'), (int) Character.MAX_VALUE);
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
