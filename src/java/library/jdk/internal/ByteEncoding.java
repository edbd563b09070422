package jdk.internal;

import java.util.Arrays;

/** An encoding in which each byte is the character with that code. */
final class ByteEncoding extends Encoding {
    private final String historicalName;
    private final int highest;

    ByteEncoding(String historicalName, int highest) {
        this.historicalName = historicalName;
        this.highest = highest;
    }

    @Override
    public String historicalName() {
        return historicalName;
    }

    @Override
    public byte[] encode(char[] text) {
        byte[] bytes = new byte[text.length];
        int count = 0;
        for (int i = 0; i < text.length; i += Character.charCount(Character.codePointAt(text, i))) {
            bytes[count++] = (byte) (text[i] <= highest ? text[i] : '?');
        }
        return Arrays.copyOf(bytes, count);
    }

    @Override
    public char[] decode(byte[] bytes, int start, int count) {
        char[] text = new char[count];
        for (int i = 0; i < count; i++) {
            int code = bytes[start + i] & 0xFF;
            text[i] = code <= highest ? (char) code : '\uFFFD';
        }
        return text;
    }

    @Override
    public int wholeLength(byte[] bytes, int count) {
        return count;
    }
}
