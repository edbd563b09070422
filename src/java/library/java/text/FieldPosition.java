package java.text;

/** The formats here do not track where their fields fall, so this has no indices to give. */
public class FieldPosition {
    private final int field;

    public FieldPosition(int field) {
        this.field = field;
    }

    public int getField() {
        return field;
    }
}
