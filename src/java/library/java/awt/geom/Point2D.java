package java.awt.geom;

/** What {@code java.awt.Point} inherits. */
public abstract class Point2D implements Cloneable {
    protected Point2D() {}

    public static double distanceSq(double x1, double y1, double x2, double y2) {
        return (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2);
    }

    public static double distance(double x1, double y1, double x2, double y2) {
        return Math.sqrt(distanceSq(x1, y1, x2, y2));
    }

    public abstract double getX();

    public abstract double getY();

    public abstract void setLocation(double x, double y);

    public void setLocation(Point2D p) {
        setLocation(p.getX(), p.getY());
    }

    public double distanceSq(double x, double y) {
        return distanceSq(x, y, getX(), getY());
    }

    public double distanceSq(Point2D pt) {
        return distanceSq(pt.getX(), pt.getY());
    }

    public double distance(double x, double y) {
        return Math.sqrt(distanceSq(x, y));
    }

    public double distance(Point2D pt) {
        return Math.sqrt(distanceSq(pt));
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
        return other instanceof Point2D that && getX() == that.getX() && getY() == that.getY();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(bitsOf(getX()) ^ 31 * bitsOf(getY()));
    }

    private static long bitsOf(double value) {
        return java.lang.Double.doubleToLongBits(value);
    }
}
