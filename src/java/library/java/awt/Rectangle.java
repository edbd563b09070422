package java.awt;

import java.io.Serializable;

/** A corner and a size, which programs with no window use as plain data. */
public class Rectangle implements Cloneable, Serializable {
    public int x;
    public int y;
    public int width;
    public int height;

    public Rectangle() {}

    public Rectangle(int x, int y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    public Rectangle(int width, int height) {
        this(0, 0, width, height);
    }

    public Rectangle(Rectangle r) {
        this(r.x, r.y, r.width, r.height);
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getWidth() {
        return width;
    }

    public double getHeight() {
        return height;
    }

    public double getCenterX() {
        return x + width / 2.0;
    }

    public double getCenterY() {
        return y + height / 2.0;
    }

    public Point getLocation() {
        return new Point(x, y);
    }

    public void setLocation(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void setSize(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public void translate(int dx, int dy) {
        x += dx;
        y += dy;
    }

    public void grow(int across, int down) {
        x -= across;
        y -= down;
        width += 2 * across;
        height += 2 * down;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public boolean contains(int px, int py) {
        return px >= x && py >= y && px < (long) x + width && py < (long) y + height;
    }

    public boolean contains(Point p) {
        return contains(p.x, p.y);
    }

    public boolean intersects(Rectangle r) {
        return !isEmpty() && !r.isEmpty() && r.x < (long) x + width && x < (long) r.x + r.width
                && r.y < (long) y + height && y < (long) r.y + r.height;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rectangle r && x == r.x && y == r.y && width == r.width && height == r.height;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bitsOf(x) + 37 * bitsOf(y) + 43 * bitsOf(width) + 47 * bitsOf(height));
    }

    /** The JDK's Rectangle inherits a class named Double, which hides the usual one. */
    private static long bitsOf(double value) {
        return java.lang.Double.doubleToLongBits(value);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[x=" + x + ",y=" + y + ",width=" + width + ",height=" + height + "]";
    }
}
