package java.io;

import jdk.internal.Encoding;

/** Cuts text that comes in pieces so that no surrogate pair is encoded as two halves. */
final class Encoder {
    final Encoding encoding;
    /** The high surrogate that ended the last piece, or zero. */
    private char held;

    Encoder(Encoding encoding) {
        this.encoding = encoding;
    }

    char[] whole(String piece) {
        char[] text = (held == 0 ? piece : held + piece).toCharArray();
        char last = text.length == 0 ? 0 : text[text.length - 1];
        if (last < Character.MIN_HIGH_SURROGATE || last > Character.MAX_HIGH_SURROGATE) {
            held = 0;
            return text;
        }
        held = last;
        return new String(text, 0, text.length - 1).toCharArray();
    }

    byte[] encode(String piece) {
        return encoding.encode(whole(piece));
    }
}
