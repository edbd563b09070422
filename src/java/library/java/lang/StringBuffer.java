package java.lang;

import java.io.Serializable;

public final class StringBuffer extends AbstractStringBuilder<StringBuffer>
        implements Serializable, Comparable<StringBuffer>, CharSequence {
    public StringBuffer() {
        super(SPARE);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text);
    }

    public StringBuffer(CharSequence seq) {
        super(seq.length() + SPARE);
        append(seq);
    }

    @Override
    public int compareTo(StringBuffer another) {
        return CharSequence.compare(this, another);
    }
}
