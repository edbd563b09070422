package java.util;

/** Is told when an Observable changes. */
@Deprecated
public interface Observer {
    void update(Observable source, Object detail);
}
