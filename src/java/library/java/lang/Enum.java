package java.lang;

import java.io.Serializable;
import jdk.internal.Support;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    /** The machine sets both before a constant's constructor runs. */
    private String name;
    private int ordinal;

    protected Enum() {}

    /** What javac calls in its place, when it checks this library. */
    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public static <T extends Enum<T>> T valueOf(Class<T> enumClass, String name) {
        T[] values = enumClass.getEnumConstants();
        if (values == null) {
            throw new IllegalArgumentException(enumClass.getName() + " is not an enum class");
        }
        return (T) Support.enumNamed(values, enumClass.getCanonicalName(), name);
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    public final Class<E> getDeclaringClass() {
        Class<?> own = getClass();
        Class<?> declaring = own.isEnum() ? own : own.getSuperclass();
        return (Class<E>) declaring;
    }

    @Override
    public final int compareTo(E o) {
        Enum<?> other = o;
        if (other.getClass() != getClass() && other.getDeclaringClass() != getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - other.ordinal;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return super.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    protected final void finalize() {}
}
