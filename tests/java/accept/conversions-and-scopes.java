class Main {
    static final int TWO = 2;
    int size = this.later + TWO;
    int later;

    static void pick(long value) {}

    static void pick(Integer value) {}

    static void pick(Object... values) {}

    void constants(char letter, Integer boxed) {
        final int small = 100;
        byte narrow = small + TWO;
        Character boxedLetter = 65;
        Byte boxedByte = 'a';
        short sum = 1;
        sum += 1.5;
        char chosen = boxed > 0 ? letter : 0;
        double widened = boxed;
        Object text = "a";
        text += "b";
        pick(1);
        pick();
        pick("a", 1);
        switch (letter) {
            case 'a' + TWO, small -> boxed++;
            default -> boxed <<= 2L;
        }
    }

    int bindings(Object value) {
        if (!(value instanceof String text)) {
            return value instanceof Integer text && text > 0 ? text : 0;
        }
        while (!(value instanceof Main main)) {
            value = this;
        }
        int size = text.length() + main.size;
        String String = "shadow";
        size:
        for (int Main = 0; Main < size; Main++) {
            continue size;
        }
        return String.length();
    }
}
