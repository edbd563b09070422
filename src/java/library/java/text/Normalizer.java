package java.text;

import jdk.internal.Host;

/** Knows the letters of Latin-1 and Latin Extended-A, with one accent each. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    /** An accent, and then pairs of a bare letter and that letter with the accent. */
    private static final String[] ACCENTS = {
        "\u0300AÀEÈIÌOÒUÙaàeèiìoòuù",
        "\u0301AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzź",
        "\u0302AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ",
        "\u0303AÃNÑOÕaãnñoõIĨiĩUŨuũ",
        "\u0304AĀaāEĒeēIĪiīOŌoōUŪuū",
        "\u0306AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭ",
        "\u0307CĊcċEĖeėGĠgġIİZŻzż",
        "\u0308AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸ",
        "\u030aAÅaåUŮuů",
        "\u030bOŐoőUŰuű",
        "\u030cCČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž",
        "\u0327CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ",
        "\u0328AĄaąEĘeęIĮiįUŲuų",
    };
    /** Pairs of a character and the plain one that it is a variant of. */
    private static final String VARIANTS = "\u00a0 ªaºo¹1²2³3ſs";
    private static final String OTHER_VARIANTS = "¨¯´µ¸¼½¾ĲĳĿŀŉ";

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        boolean compatible = form == Form.NFKD || form == Form.NFKC;
        StringBuilder result = new StringBuilder();
        for (char c : text.toString().toCharArray()) {
            if (c < 128) {
                result.append(c);
            } else if (isAccent(c)) {
                requireBareLetter(result, c);
                result.append(c);
            } else {
                result.append(decompose(c, compatible));
            }
        }
        return form == Form.NFC || form == Form.NFKC ? compose(result.toString()) : result.toString();
    }

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }

    private static boolean isAccent(char c) {
        return c >= 0x300 && c <= 0x36f;
    }

    private static RuntimeException unsupported(char c) {
        return Host.unsupported(String.format("Normalizer (U+%04X)", (int) c));
    }

    private static void requireBareLetter(StringBuilder before, char accent) {
        if (before.length() > 0 && before.charAt(before.length() - 1) >= 128 || accent > 0x33f) {
            throw unsupported(accent);
        }
    }

    private static String decompose(char c, boolean compatible) {
        for (String row : ACCENTS) {
            int index = row.indexOf(c);
            if (index > 0) {
                return "" + row.charAt(index - 1) + row.charAt(0);
            }
        }
        if (compatible && VARIANTS.indexOf(c) >= 0) {
            return "" + VARIANTS.charAt(VARIANTS.indexOf(c) + 1);
        }
        if (c >= 0x180 && "–—‘’“”•€".indexOf(c) < 0 || compatible && OTHER_VARIANTS.indexOf(c) >= 0) {
            throw unsupported(c);
        }
        return String.valueOf(c);
    }

    private static String compose(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean accented = Character.isLetter(c) && i + 1 < text.length() && isAccent(text.charAt(i + 1));
            result.append(accented ? withAccent(c, text.charAt(++i)) : c);
        }
        return result.toString();
    }

    private static char withAccent(char letter, char accent) {
        for (String row : ACCENTS) {
            if (row.charAt(0) == accent && row.indexOf(letter) > 0) {
                return row.charAt(row.indexOf(letter) + 1);
            }
        }
        throw unsupported(accent);
    }
}
