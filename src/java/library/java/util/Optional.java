package java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A value, or none. */
public final class Optional<T> {
    private static final Optional<Object> EMPTY = new Optional<Object>(null);

    private final T value;

    private Optional(T value) {
        this.value = value;
    }

    public static <T> Optional<T> empty() {
        return (Optional<T>) EMPTY;
    }

    public static <T> Optional<T> of(T value) {
        return new Optional<T>(Objects.requireNonNull(value));
    }

    public static <T> Optional<T> ofNullable(T value) {
        return value == null ? Optional.<T>empty() : new Optional<T>(value);
    }

    public boolean isPresent() {
        return value != null;
    }

    public boolean isEmpty() {
        return value == null;
    }

    public T get() {
        return orElseThrow();
    }

    public T orElseThrow() {
        if (isEmpty()) {
            throw new NoSuchElementException("No value present");
        }
        return value;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (isEmpty()) {
            throw failure.get();
        }
        return value;
    }

    public T orElse(T fallback) {
        return isEmpty() ? fallback : value;
    }

    public T orElseGet(Supplier<? extends T> fallback) {
        return isEmpty() ? fallback.get() : value;
    }

    public Optional<T> or(Supplier<? extends Optional<? extends T>> fallback) {
        Objects.requireNonNull(fallback);
        return isEmpty() ? Objects.requireNonNull((Optional<T>) fallback.get()) : this;
    }

    public void ifPresent(Consumer<? super T> action) {
        if (isPresent()) {
            action.accept(value);
        }
    }

    public void ifPresentOrElse(Consumer<? super T> action, Runnable otherwise) {
        ifPresent(action);
        if (isEmpty()) {
            otherwise.run();
        }
    }

    public Optional<T> filter(Predicate<? super T> filter) {
        Objects.requireNonNull(filter);
        return isEmpty() || filter.test(value) ? this : Optional.<T>empty();
    }

    public <U> Optional<U> map(Function<? super T, ? extends U> mapping) {
        Objects.requireNonNull(mapping);
        return Optional.<U>ofNullable(isEmpty() ? null : mapping.apply(value));
    }

    public <U> Optional<U> flatMap(Function<? super T, ? extends Optional<? extends U>> mapping) {
        Objects.requireNonNull(mapping);
        return isEmpty() ? Optional.<U>empty() : Objects.requireNonNull((Optional<U>) mapping.apply(value));
    }

    public Stream<T> stream() {
        return Stream.ofNullable(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Optional && Objects.equals(value, ((Optional<?>) other).value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    @Override
    public String toString() {
        return isEmpty() ? "Optional.empty" : "Optional[" + value + "]";
    }
}
