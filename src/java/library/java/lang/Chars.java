package java.lang;

/** The loops over {@code char} arrays that strings and builders spend their time in. */
final class Chars {
    private Chars() {}

    /** A new array of that length, with as much as there is of the text from {@code start} on. */
    static native char[] copy(char[] text, int start, int length);

    /** Whether all of the part is in the text at that index, which may be any number. */
    static native boolean isAt(char[] text, char[] part, int index);

    /** The first index, not before {@code from}, of the part in the text's first {@code length}; or -1. */
    static native int find(char[] text, int length, char[] part, int from);

    /** The last such index that is not after {@code from}; or -1. */
    static native int findLast(char[] text, int length, char[] part, int from);

    static native int findChar(char[] text, char c, int from);

    static native int hash(char[] text);

    static native int compare(char[] first, char[] second);

    static native int compareIgnoringCase(char[] first, char[] second);

    /** Reverses the first {@code length}, leaving each surrogate pair in its order. */
    static native void reverse(char[] text, int length);

    /** The text with every character in upper case, or in lower; the same array if nothing changes. */
    static native char[] inCase(char[] text, boolean upper);
}
