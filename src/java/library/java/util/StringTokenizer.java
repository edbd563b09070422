package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean delimitersAreTokens;
    private String delimiters;
    private int position;

    public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.delimitersAreTokens = returnDelimiters;
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f", false);
    }

    /** The end of the run of delimiters, or of other characters, that starts at an index. */
    private int endOfRun(int from, boolean ofDelimiters) {
        int at = from;
        int length = text.length();
        while (at < length) {
            int c = text.codePointAt(at);
            if (delimiters.indexOf(c) >= 0 != ofDelimiters) {
                break;
            }
            at += c > 0xffff ? 2 : 1;
        }
        return at;
    }

    private int tokenStart(int from) {
        return delimitersAreTokens ? from : endOfRun(from, true);
    }

    private int tokenEnd(int start) {
        int end = endOfRun(start, false);
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    public boolean hasMoreTokens() {
        return tokenStart(position) < text.length();
    }

    public String nextToken() {
        position = tokenStart(position);
        if (position >= text.length()) {
            throw new NoSuchElementException();
        }
        int start = position;
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) {
            count++;
        }
        return count;
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }
}
