package java.lang;

/** {@code String.translateEscapes}. */
final class Escapes {
    private static final String NAMES = "bfnrst'\"\\";
    private static final String MEANINGS = "\b\f\n\r \t'\"\\";

    private Escapes() {}

    static String translate(String text) {
        StringBuilder result = new StringBuilder();
        int index = 0;
        while (index < text.length()) {
            char c = text.charAt(index++);
            if (c == '\\') {
                index = appendEscape(text, index, result);
            } else {
                result.append(c);
            }
        }
        return result.toString();
    }

    /** Takes the index after a backslash, and gives the one after its escape. */
    private static int appendEscape(String text, int start, StringBuilder result) {
        char name = start < text.length() ? text.charAt(start) : 0;
        int end = start + 1;
        if (NAMES.indexOf(name) >= 0) {
            result.append(MEANINGS.charAt(NAMES.indexOf(name)));
        } else if (isOctal(name)) {
            int limit = Math.min(text.length(), start + (name <= '3' ? 3 : 2));
            while (end < limit && isOctal(text.charAt(end))) {
                end++;
            }
            result.append((char) Integer.parseInt(text.substring(start, end), 8));
        } else if (text.startsWith("\r\n", start)) {
            end++;
        } else if (name != '\n' && name != '\r') {
            throw new IllegalArgumentException(
                    String.format("Invalid escape sequence: \\%c \\\\u%04X", name, (int) name));
        }
        return end;
    }

    private static boolean isOctal(char c) {
        return c >= '0' && c <= '7';
    }
}
