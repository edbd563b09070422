package java.awt;

import java.io.Serializable;

/** A colour as a value, with which programs with no window name the sides of a game. */
public class Color implements Serializable {
    public static final Color WHITE = new Color(0xFFFFFF);
    public static final Color white = WHITE;
    public static final Color LIGHT_GRAY = new Color(0xC0C0C0);
    public static final Color lightGray = LIGHT_GRAY;
    public static final Color GRAY = new Color(0x808080);
    public static final Color gray = GRAY;
    public static final Color DARK_GRAY = new Color(0x404040);
    public static final Color darkGray = DARK_GRAY;
    public static final Color BLACK = new Color(0x000000);
    public static final Color black = BLACK;
    public static final Color RED = new Color(0xFF0000);
    public static final Color red = RED;
    public static final Color PINK = new Color(0xFFAFAF);
    public static final Color pink = PINK;
    public static final Color ORANGE = new Color(0xFFC800);
    public static final Color orange = ORANGE;
    public static final Color YELLOW = new Color(0xFFFF00);
    public static final Color yellow = YELLOW;
    public static final Color GREEN = new Color(0x00FF00);
    public static final Color green = GREEN;
    public static final Color MAGENTA = new Color(0xFF00FF);
    public static final Color magenta = MAGENTA;
    public static final Color CYAN = new Color(0x00FFFF);
    public static final Color cyan = CYAN;
    public static final Color BLUE = new Color(0x0000FF);
    public static final Color blue = BLUE;

    private static final int FULL = 255;

    /** A byte each for alpha, red, green and blue. */
    private final int value;

    public Color(int rgb) {
        value = FULL << 24 | rgb;
    }

    public Color(int red, int green, int blue) {
        this(red, green, blue, FULL);
    }

    public Color(int red, int green, int blue, int alpha) {
        String outside = ifOutside(alpha, " Alpha") + ifOutside(red, " Red") + ifOutside(green, " Green")
                + ifOutside(blue, " Blue");
        if (!outside.isEmpty()) {
            throw new IllegalArgumentException("Color parameter outside of expected range:" + outside);
        }
        value = alpha << 24 | red << 16 | green << 8 | blue;
    }

    private static String ifOutside(int part, String name) {
        return part < 0 || part > FULL ? name : "";
    }

    public int getRGB() {
        return value;
    }

    public int getAlpha() {
        return value >>> 24;
    }

    public int getRed() {
        return value >> 16 & FULL;
    }

    public int getGreen() {
        return value >> 8 & FULL;
    }

    public int getBlue() {
        return value & FULL;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Color that && getRGB() == that.getRGB();
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
    }
}
