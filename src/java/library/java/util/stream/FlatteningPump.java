package java.util.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Pumps the stream that each element maps to, as lazily as the outer one, and closes it afterwards. */
final class FlatteningPump<T, R> implements Pump {
    private final Pump outer;
    private final Function<? super T, ? extends BaseStream<? extends R, ?>> mapping;
    private final Consumer<R> sink;
    /** One step of the outer stream may give several elements. */
    private final List<T> waiting = new ArrayList<T>();
    private BaseStream<? extends R, ?> innerStream;
    private Pump inner;
    private boolean draining;

    FlatteningPump(
            Flow<T> source, Function<? super T, ? extends BaseStream<? extends R, ?>> mapping, Consumer<R> sink) {
        this.mapping = mapping;
        this.sink = sink;
        this.outer = source.connect(this::receive);
    }

    @Override
    public boolean step() {
        if (inner != null) {
            if (!inner.step()) {
                closeInner();
            }
        } else if (!waiting.isEmpty()) {
            openInner(waiting.remove(0));
        } else {
            return outer.step();
        }
        return true;
    }

    @Override
    public void drain() {
        while (inner != null || !waiting.isEmpty()) {
            step();
        }
        draining = true;
        outer.drain();
    }

    private void receive(T element) {
        if (!draining) {
            waiting.add(element);
            return;
        }
        openInner(element);
        if (inner != null) {
            inner.drain();
            closeInner();
        }
    }

    private void openInner(T element) {
        innerStream = mapping.apply(element);
        inner = innerStream == null ? null : Sources.<R>flowOf(innerStream).connect(sink);
    }

    private void closeInner() {
        inner = null;
        innerStream.close();
    }
}
