package java.util.stream;

import java.util.Objects;
import java.util.Spliterator;

/** Makes streams from spliterators. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        Flow<T> flow = Sources.<T>from(Objects.requireNonNull(source));
        flow.lifecycle.parallel = parallel;
        return new ObjectPipeline<T>(flow);
    }
}
