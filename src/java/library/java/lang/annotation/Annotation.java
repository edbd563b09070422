package java.lang.annotation;

public interface Annotation {
    Class<? extends Annotation> annotationType();

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
