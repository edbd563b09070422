package java.util;

/** Builds text from parts, with a delimiter between them. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    /** Null until a part is added. */
    private StringBuilder joined;
    private String whenEmpty;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        joined = joined == null ? new StringBuilder() : joined.append(delimiter);
        joined.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return Objects.requireNonNull(other).joined == null ? this : add(other.joined.toString());
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        if (joined != null) {
            return prefix + joined + suffix;
        }
        return whenEmpty == null ? prefix + suffix : whenEmpty;
    }
}
