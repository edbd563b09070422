package java.lang;

import java.io.Serializable;

public final class Class<T> implements Serializable {
    /** Which type this stands for. Only the machine sets and reads it. */
    private int id;

    private Class() {}

    public native String getName();

    public native String getSimpleName();

    public native Class<? super T> getSuperclass();

    public native Class<?>[] getInterfaces();

    public native Class<?> getComponentType();

    public native int getModifiers();

    public native Class<?> getEnclosingClass() throws SecurityException;

    public native boolean isInstance(Object value);

    public native boolean isAssignableFrom(Class<?> other);

    public native boolean isInterface();

    public native boolean isArray();

    public native boolean isPrimitive();

    public native boolean isAnonymousClass();

    public native T[] getEnumConstants();

    public Class<?> componentType() {
        return getComponentType();
    }

    public boolean isEnum() {
        return isChildOf(Enum.class);
    }

    public boolean isRecord() {
        return isChildOf(Record.class);
    }

    private boolean isChildOf(Class<?> parent) {
        return getSuperclass() == parent;
    }

    /** The name of a local or anonymous class has a number after that of the class around it. */
    public boolean isMemberClass() {
        Class<?> outer = getEnclosingClass();
        return outer != null && !Character.isDigit(getName().charAt(outer.getName().length() + 1));
    }

    public boolean isLocalClass() {
        return getEnclosingClass() != null && !isMemberClass() && !isAnonymousClass();
    }

    public Class<?> getDeclaringClass() throws SecurityException {
        return isMemberClass() ? getEnclosingClass() : null;
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component + "[]";
        }
        if (getEnclosingClass() == null) {
            return getName();
        }
        String outer = isMemberClass() ? getEnclosingClass().getCanonicalName() : null;
        return outer == null ? null : outer + "." + getSimpleName();
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        String name = getName();
        return isPrimitive() ? "java.lang" : name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    public T cast(Object value) {
        if (value != null && !isInstance(value)) {
            throw new ClassCastException("Cannot cast " + value.getClass().getName() + " to " + getName());
        }
        return (T) value;
    }

    public <U> Class<? extends U> asSubclass(Class<U> ancestor) {
        if (!ancestor.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}
