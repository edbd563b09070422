package java.text;

import jdk.internal.Host;

/** Orders by letters first, then by accents and spaces, and then by case. */
final class LatinCollator extends Collator {
    private static final String LETTERS =
            "_,;:!?/.`^~'\"()[]{}@$*\\&#%+<=>|°0123456789abcdefghijklmnopqrstuvwxyzªº";
    private static final String MARKS = " \u0301\u0300\u0302\u030a\u0308\u0303\u0327-";

    @Override
    public int compare(String first, String second) {
        String left = Normalizer.normalize(first, Normalizer.Form.NFD);
        String right = Normalizer.normalize(second, Normalizer.Form.NFD);
        int order = 0;
        for (int level = PRIMARY; order == 0 && level <= getStrength(); level++) {
            order = level == IDENTICAL ? first.compareTo(second)
                    : key(left, level).compareTo(key(right, level));
        }
        return Integer.signum(order);
    }

    private static String key(String text, int level) {
        StringBuilder key = new StringBuilder();
        for (char c : text.toCharArray()) {
            char lower = Character.toLowerCase(c);
            int letter = LETTERS.indexOf(lower);
            int mark = MARKS.indexOf(c);
            if (letter < 0 && mark < 0) {
                throw Host.unsupported(String.format("Collator (U+%04X)", (int) c));
            }
            if (level != PRIMARY || letter >= 0) {
                int byCase = c == lower ? 0 : 1;
                key.append((char) (level == PRIMARY ? letter : level == SECONDARY ? mark + 1 : byCase));
            }
        }
        return key.toString();
    }

    @Override
    public int hashCode() {
        return getStrength();
    }
}
