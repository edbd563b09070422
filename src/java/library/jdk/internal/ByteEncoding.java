package jdk.internal;

import java.util.Arrays;

/** An encoding with a byte for each character, whose lower half is ASCII. */
final class ByteEncoding extends Encoding {
    /** The upper halves of the code pages of Brazilian Windows, and of its console. */
    static final String WINDOWS_1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
            + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";
    static final String IBM_850 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
            + "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";

    private static final int HALF = 128;
    private static final char UNDEFINED = '\uFFFD';

    private final String historicalName;
    private final String upperHalf;

    ByteEncoding(String historicalName, String upperHalf) {
        this.historicalName = historicalName;
        this.upperHalf = upperHalf;
    }

    static ByteEncoding ascii() {
        return new ByteEncoding("ASCII", String.valueOf(UNDEFINED).repeat(HALF));
    }

    static ByteEncoding latin1() {
        StringBuilder upperHalf = new StringBuilder();
        for (char c = HALF; c < 2 * HALF; c++) {
            upperHalf.append(c);
        }
        return new ByteEncoding("ISO8859_1", upperHalf.toString());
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
            bytes[count++] = (byte) (text[i] < HALF ? text[i] : upperCode(text[i]));
        }
        return Arrays.copyOf(bytes, count);
    }

    private int upperCode(char c) {
        int index = upperHalf.indexOf(c);
        return index < 0 || c == UNDEFINED ? '?' : HALF + index;
    }

    @Override
    public char[] decode(byte[] bytes, int start, int count) {
        char[] text = new char[count];
        for (int i = 0; i < count; i++) {
            int code = bytes[start + i] & 0xFF;
            text[i] = code < HALF ? (char) code : upperHalf.charAt(code - HALF);
        }
        return text;
    }

    @Override
    public int wholeLength(byte[] bytes, int count) {
        return count;
    }
}
