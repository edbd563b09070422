package java.util.regex;

/** Where a match and its groups lie in a text. */
final class Captures implements MatchResult {
    private final String text;
    private final int groupCount;
    /** Each group's start and end, or null when there is no match. */
    private final int[] bounds;

    Captures(String text, int groupCount, int[] bounds) {
        this.text = text;
        this.groupCount = groupCount;
        this.bounds = bounds;
    }

    private int bound(int group, int side, String whenUnmatched) {
        if (bounds == null) {
            throw new IllegalStateException(whenUnmatched);
        }
        if (group < 0 || group > groupCount) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return bounds[2 * group + side];
    }

    @Override
    public int start() {
        return bound(0, 0, "No match available");
    }

    @Override
    public int start(int group) {
        return bound(group, 0, "No match available");
    }

    @Override
    public int end() {
        return bound(0, 1, "No match available");
    }

    @Override
    public int end(int group) {
        return bound(group, 1, "No match available");
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        int start = bound(group, 0, "No match found");
        return start < 0 ? null : text.substring(start, bounds[2 * group + 1]);
    }

    @Override
    public int groupCount() {
        return groupCount;
    }
}
