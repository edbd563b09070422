package java.util;

import java.io.Serializable;

/** A doubly linked list, which also serves as a queue and a stack. */
public class LinkedList<E> extends AbstractSequentialList<E>
        implements List<E>, Deque<E>, Cloneable, Serializable {
    private Node<E> first;
    private Node<E> last;
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    public int size() {
        return size;
    }

    public E get(int index) {
        return elementNode(index).element;
    }

    public E set(int index, E element) {
        Node<E> node = elementNode(index);
        E replaced = node.element;
        node.element = element;
        return replaced;
    }

    public boolean add(E element) {
        insertBefore(null, element);
        return true;
    }

    public void add(int index, E element) {
        insertBefore(nodeAt(index), element);
    }

    public boolean addAll(Collection<? extends E> others) {
        return addAll(size, others);
    }

    public E remove(int index) {
        return detach(elementNode(index));
    }

    public void clear() {
        first = null;
        last = null;
        size = 0;
        modCount++;
    }

    public void addFirst(E element) {
        insertBefore(first, element);
    }

    public void addLast(E element) {
        insertBefore(null, element);
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public E getFirst() {
        return AbstractQueue.present(first).element;
    }

    public E getLast() {
        return AbstractQueue.present(last).element;
    }

    public E peekFirst() {
        return first == null ? null : first.element;
    }

    public E peekLast() {
        return last == null ? null : last.element;
    }

    public E removeFirst() {
        return detach(AbstractQueue.present(first));
    }

    public E removeLast() {
        return detach(AbstractQueue.present(last));
    }

    public E pollFirst() {
        return first == null ? null : detach(first);
    }

    public E pollLast() {
        return last == null ? null : detach(last);
    }

    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    public boolean removeLastOccurrence(Object element) {
        return removeNext(element, descendingIterator());
    }

    public boolean offer(E element) {
        return add(element);
    }

    public E element() {
        return getFirst();
    }

    public E peek() {
        return peekFirst();
    }

    public E remove() {
        return removeFirst();
    }

    public E poll() {
        return pollFirst();
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pop() {
        return removeFirst();
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(index);
    }

    public Iterator<E> descendingIterator() {
        return new BackwardIterator<E>(new Cursor(size));
    }

    @Override
    public Spliterator<E> spliterator() {
        return new ArraySpliterator<E>(this, () -> toArray());
    }

    @Override
    public Object clone() {
        LinkedList<E> copy = (LinkedList<E>) shallowCopy();
        copy.first = null;
        copy.last = null;
        copy.size = 0;
        for (Node<E> node = first; node != null; node = node.next) {
            copy.insertBefore(null, node.element);
        }
        return copy;
    }

    private Node<E> elementNode(int index) {
        if (index == size) {
            throw Bounds.indexAndSize(index, size);
        }
        return nodeAt(index);
    }

    /** Walks from the nearer end. The position after the last element has no node. */
    private Node<E> nodeAt(int position) {
        Bounds.checkPosition(position, size);
        if (position == size) {
            return null;
        }
        boolean forwards = position < size / 2;
        Node<E> node = forwards ? first : last;
        for (int steps = forwards ? position : size - 1 - position; steps > 0; steps--) {
            node = forwards ? node.next : node.previous;
        }
        return node;
    }

    private void insertBefore(Node<E> next, E element) {
        Node<E> node = new Node<E>(element);
        join(next == null ? last : next.previous, node);
        join(node, next);
        size++;
        modCount++;
    }

    private E detach(Node<E> node) {
        join(node.previous, node.next);
        size--;
        modCount++;
        return node.element;
    }

    /** Makes two nodes neighbours; null stands for an end of the list. */
    private void join(Node<E> before, Node<E> after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }

    private static final class Node<E> {
        E element;
        Node<E> previous;
        Node<E> next;

        Node(E element) {
            this.element = element;
        }
    }

    private final class Cursor implements ListIterator<E> {
        private Node<E> upcoming;
        private Node<E> lastGiven;
        private int position;
        private int expectedModCount = modCount;

        Cursor(int position) {
            this.upcoming = nodeAt(position);
            this.position = position;
        }

        @Override
        public boolean hasNext() {
            return position < size;
        }

        @Override
        public E next() {
            checkUnchanged(expectedModCount);
            lastGiven = AbstractQueue.present(upcoming);
            upcoming = upcoming.next;
            position++;
            return lastGiven.element;
        }

        @Override
        public boolean hasPrevious() {
            return position > 0;
        }

        @Override
        public E previous() {
            checkUnchanged(expectedModCount);
            upcoming = AbstractQueue.present(upcoming == null ? last : upcoming.previous);
            lastGiven = upcoming;
            position--;
            return lastGiven.element;
        }

        @Override
        public int nextIndex() {
            return position;
        }

        @Override
        public int previousIndex() {
            return position - 1;
        }

        @Override
        public void remove() {
            checkUnchanged(expectedModCount);
            detach(current());
            if (lastGiven == upcoming) {
                upcoming = upcoming.next;
            } else {
                position--;
            }
            changed();
        }

        @Override
        public void set(E element) {
            Node<E> node = current();
            checkUnchanged(expectedModCount);
            node.element = element;
        }

        @Override
        public void add(E element) {
            checkUnchanged(expectedModCount);
            insertBefore(upcoming, element);
            position++;
            changed();
        }

        private Node<E> current() {
            if (lastGiven == null) {
                throw new IllegalStateException();
            }
            return lastGiven;
        }

        private void changed() {
            lastGiven = null;
            expectedModCount = modCount;
        }
    }
}
