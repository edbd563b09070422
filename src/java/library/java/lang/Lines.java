package java.lang;

import java.util.ArrayList;
import java.util.List;

/** The methods of {@code String} that work line by line. */
final class Lines {
    private Lines() {}

    static List<String> of(String text) {
        List<String> lines = new ArrayList<>();
        char[] value = text.value;
        int start = 0;
        while (start < value.length) {
            int end = start;
            while (end < value.length && value[end] != '\n' && value[end] != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }

    static int indentOf(String line) {
        int count = 0;
        while (count < line.value.length && Character.isWhitespace(line.value[count])) {
            count++;
        }
        return count;
    }

    static String indent(String text, int count) {
        String added = " ".repeat(Math.max(count, 0));
        StringBuilder indented = new StringBuilder();
        for (String line : of(text)) {
            int removed = count < 0 ? -Math.max(count, -indentOf(line)) : 0;
            indented.append(added).append(line.substring(removed)).append('\n');
        }
        return indented.toString();
    }

    /** The last line counts towards the common indent even when it is blank, or empty after a line's end. */
    static String stripIndent(String text) {
        List<String> lines = of(text);
        if (lines.isEmpty() || text.endsWith("\n") || text.endsWith("\r")) {
            lines.add("");
        }
        int common = indentOf(lines.get(lines.size() - 1));
        for (String line : lines) {
            if (!line.isBlank()) {
                common = Math.min(common, indentOf(line));
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            lines.set(i, line.isBlank() ? "" : line.substring(common).stripTrailing());
        }
        return String.join("\n", lines);
    }
}
