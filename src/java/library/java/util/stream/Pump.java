package java.util.stream;

/** Drives elements from a source, through the stages of a stream, into a sink. */
interface Pump {
    /** Feeds in one element of the source, of which the sink may see none or several; false at the end. */
    boolean step();

    default void drain() {
        boolean more = true;
        while (more) {
            more = step();
        }
    }
}
