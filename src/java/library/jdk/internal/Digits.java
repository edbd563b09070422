package jdk.internal;

/** A number's magnitude as decimal digits: 0.DIGITS times ten to the power {@code point}. */
public final class Digits {
    private final char[] digits;
    /** How many digits there are, without zeros at either end. Zero has none. */
    public int count;
    public int point;

    /** Reads what {@code toString} gives for a finite number of any type. The sign is ignored. */
    public Digits(String number) {
        char[] text = number.toCharArray();
        int kept = 0;
        int place = 0;
        boolean inFraction = false;
        for (int i = text[0] == '-' ? 1 : 0; i < text.length; i++) {
            char c = text[i];
            if (c == '.') {
                inFraction = true;
            } else if (c == 'E') {
                place += Integer.parseInt(number.substring(i + 1));
                break;
            } else if (c != '0' || kept > 0) {
                text[kept++] = c;
                if (!inFraction) {
                    place++;
                }
            } else if (inFraction) {
                place--;
            }
        }
        digits = text;
        count = kept;
        point = place;
        dropTrailingZeros();
    }

    /** The digit at an index, which may lie among the zeros on either side. */
    public char at(int index) {
        return index >= 0 && index < count ? digits[index] : '0';
    }

    public void roundHalfUp(int keep) {
        if (keep < count) {
            cut(keep, at(keep) >= '5');
        }
    }

    /** Drops the digits from index {@code keep} on, and if asked adds one in the last place that is left. */
    public void cut(int keep, boolean increment) {
        count = keep < 0 ? 0 : keep;
        if (!increment) {
            dropTrailingZeros();
            return;
        }
        while (count > 0 && digits[count - 1] == '9') {
            count--;
        }
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            point += keep < 0 ? 1 - keep : 1;
        }
    }

    private void dropTrailingZeros() {
        while (count > 0 && digits[count - 1] == '0') {
            count--;
        }
        if (count == 0) {
            point = 0;
        }
    }

    /** The digits from one index up to another, with zeros where there are none. */
    public String between(int from, int to) {
        if (from >= 0 && to <= count) {
            return new String(digits, from, to - from);
        }
        char[] text = new char[to - from];
        for (int i = from; i < to; i++) {
            text[i - from] = i >= 0 && i < count ? digits[i] : '0';
        }
        return new String(text);
    }

    /** Puts a separator between groups of digits, counted from the right. */
    public static String grouped(String whole, int size, char separator) {
        int length = whole.length();
        if (length <= size) {
            return whole;
        }
        int first = (length - 1) % size + 1;
        StringBuilder text = new StringBuilder(whole.substring(0, first));
        for (int i = first; i < length; i += size) {
            text.append(separator).append(whole.substring(i, i + size));
        }
        return text.toString();
    }
}
