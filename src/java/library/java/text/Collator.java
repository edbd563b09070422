package java.text;

import java.util.Comparator;
import java.util.Locale;
import jdk.internal.DateNames;

public abstract class Collator implements Comparator<Object>, Cloneable {
    public static final int PRIMARY = 0;
    public static final int SECONDARY = 1;
    public static final int TERTIARY = 2;
    public static final int IDENTICAL = 3;

    private int strength = TERTIARY;

    protected Collator() {}

    public static synchronized Collator getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static Collator getInstance(Locale locale) {
        // Refuses all but English and Portuguese, which share one order.
        DateNames.of(locale);
        return new LatinCollator();
    }

    public abstract int compare(String first, String second);

    @Override
    public int compare(Object first, Object second) {
        return compare((String) first, (String) second);
    }

    public boolean equals(String first, String second) {
        return compare(first, second) == 0;
    }

    public synchronized int getStrength() {
        return strength;
    }

    public synchronized void setStrength(int strength) {
        if (strength < PRIMARY || strength > IDENTICAL) {
            throw new IllegalArgumentException("Incorrect comparison level.");
        }
        this.strength = strength;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Collator that && getClass() == that.getClass() && strength == that.strength;
    }

    @Override
    public abstract int hashCode();
}
