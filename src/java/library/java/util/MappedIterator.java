package java.util;

import java.util.function.Function;

/** Shows another iterator's elements through a function. */
final class MappedIterator<S, E> implements Iterator<E> {
    private final Iterator<? extends S> source;
    private final Function<S, E> mapping;

    MappedIterator(Iterator<? extends S> source, Function<S, E> mapping) {
        this.source = source;
        this.mapping = mapping;
    }

    @Override
    public boolean hasNext() {
        return source.hasNext();
    }

    @Override
    public E next() {
        return mapping.apply(source.next());
    }

    @Override
    public void remove() {
        source.remove();
    }
}
