package java.lang;

import java.io.Serializable;

public final class StringBuilder extends AbstractStringBuilder<StringBuilder>
        implements Serializable, Comparable<StringBuilder>, CharSequence {
    public StringBuilder() {
        super(SPARE);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text);
    }

    public StringBuilder(CharSequence seq) {
        super(seq.length() + SPARE);
        append(seq);
    }

    @Override
    public int compareTo(StringBuilder another) {
        return CharSequence.compare(this, another);
    }
}
