package java.util;

import java.io.Serializable;

/** A set of constants of one enum, in their order. */
public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    final E[] constants;
    /** By ordinal. */
    boolean[] members;

    EnumSet(E[] constants) {
        this.constants = constants;
        this.members = new boolean[constants.length];
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        E[] constants = type.getEnumConstants();
        if (constants == null) {
            throw new ClassCastException(type + " not an enum");
        }
        return new RegularEnumSet<E>(type, constants);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) {
            return ((EnumSet<E>) source).clone();
        }
        if (source.isEmpty()) {
            throw new IllegalArgumentException("Collection is empty");
        }
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = source.clone();
        for (int ordinal = 0; ordinal < set.members.length; ordinal++) {
            set.members[ordinal] = !source.members[ordinal];
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1) {
        return noneOf(e1.getDeclaringClass()).with(e1);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) {
        return of(e1).with(e2);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) {
        return of(e1, e2).with(e3);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) {
        return of(e1, e2, e3).with(e4);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
        return of(e1, e2, e3, e4).with(e5);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E constant : rest) {
            set.add(constant);
        }
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) {
            throw new IllegalArgumentException(from + " > " + to);
        }
        EnumSet<E> set = of(to);
        for (int ordinal = from.ordinal(); ordinal < to.ordinal(); ordinal++) {
            set.members[ordinal] = true;
        }
        return set;
    }

    @Override
    public EnumSet<E> clone() {
        EnumSet<E> copy = (EnumSet<E>) shallowCopy();
        copy.members = members.clone();
        return copy;
    }

    private EnumSet<E> with(E constant) {
        add(constant);
        return this;
    }
}
