package java.util.regex;

import java.util.List;

/** Fills in the escapes and the references to groups of a replacement text. */
final class Replacement {
    private final String template;
    private final MatchResult match;
    private final List<String> groupNames;
    private int position;

    Replacement(String template, MatchResult match, List<String> groupNames) {
        this.template = template;
        this.match = match;
        this.groupNames = groupNames;
    }

    String expand() {
        StringBuilder result = new StringBuilder();
        while (position < template.length()) {
            char c = template.charAt(position++);
            if (c == '\\') {
                result.append(take("character to be escaped is missing"));
            } else if (c == '$') {
                char first = take("Illegal group reference: group index is missing");
                String captured = match.group(first == '{' ? namedGroup() : numberedGroup(first));
                result.append(captured == null ? "" : captured);
            } else {
                result.append(c);
            }
        }
        return result.toString();
    }

    private char take(String whenMissing) {
        if (position == template.length()) {
            throw new IllegalArgumentException(whenMissing);
        }
        return template.charAt(position++);
    }

    private char peek() {
        return position < template.length() ? template.charAt(position) : '\0';
    }

    /** Takes as many digits as still name a group. */
    private int numberedGroup(char first) {
        if (!CharClasses.isDigit(first)) {
            throw new IllegalArgumentException("Illegal group reference");
        }
        int group = first - '0';
        while (CharClasses.isDigit(peek()) && group * 10 + peek() - '0' <= match.groupCount()) {
            group = group * 10 + template.charAt(position++) - '0';
        }
        return group;
    }

    private int namedGroup() {
        int start = position;
        while (CharClasses.isLetter(peek()) || CharClasses.isDigit(peek())) {
            position++;
        }
        String name = template.substring(start, position);
        if (name.isEmpty()) {
            throw new IllegalArgumentException("named capturing group has 0 length name");
        }
        if (peek() != '}') {
            throw new IllegalArgumentException("named capturing group is missing trailing '}'");
        }
        position++;
        if (CharClasses.isDigit(name.charAt(0))) {
            throw new IllegalArgumentException(
                    "capturing group name {" + name + "} starts with digit character");
        }
        if (!groupNames.contains(name)) {
            throw new IllegalArgumentException("No group with name {" + name + "}");
        }
        return groupNames.indexOf(name);
    }
}
