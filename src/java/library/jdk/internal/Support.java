package jdk.internal;

/** What the members that the checker writes have in common. */
public final class Support {
    private Support() {}

    /** An enum's {@code valueOf}. */
    public static Enum<?> enumNamed(Enum<?>[] values, String canonicalName, String name) {
        if (name == null) {
            throw new NullPointerException("Name is null");
        }
        for (Enum<?> value : values) {
            if (value.name().equals(name)) {
                return value;
            }
        }
        throw new IllegalArgumentException("No enum constant " + canonicalName + "." + name);
    }
}
