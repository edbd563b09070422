package java.util.stream;

import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Pumps from a spliterator, which is made when the first element is wanted. */
final class SourcePump<T> implements Pump {
    private final Supplier<? extends Spliterator<? extends T>> maker;
    private final Consumer<T> sink;
    private Spliterator<? extends T> source;

    SourcePump(Supplier<? extends Spliterator<? extends T>> maker, Consumer<T> sink) {
        this.maker = maker;
        this.sink = sink;
    }

    @Override
    public boolean step() {
        return source().tryAdvance(sink);
    }

    @Override
    public void drain() {
        source().forEachRemaining(sink);
    }

    private Spliterator<? extends T> source() {
        if (source == null) {
            source = maker.get();
        }
        return source;
    }
}
