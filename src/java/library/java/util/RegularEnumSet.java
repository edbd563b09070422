package java.util;

/** The one kind of EnumSet. Its iterator goes through the members that there were when it was made. */
final class RegularEnumSet<E extends Enum<E>> extends EnumSet<E> {
    private final Class<E> type;

    RegularEnumSet(Class<E> type, E[] constants) {
        super(constants);
        this.type = type;
    }

    @Override
    public int size() {
        int size = 0;
        for (boolean member : members) {
            size += member ? 1 : 0;
        }
        return size;
    }

    @Override
    public boolean contains(Object element) {
        return type.isInstance(element) && members[((Enum<?>) element).ordinal()];
    }

    @Override
    public boolean add(E constant) {
        if (constant.getDeclaringClass() != type) {
            throw new ClassCastException(constant.getClass() + " != " + type);
        }
        boolean absent = !members[constant.ordinal()];
        members[constant.ordinal()] = true;
        return absent;
    }

    @Override
    public boolean remove(Object element) {
        boolean present = contains(element);
        if (present) {
            members[((Enum<?>) element).ordinal()] = false;
        }
        return present;
    }

    @Override
    public Iterator<E> iterator() {
        List<E> snapshot = new ArrayList<E>() {
            @Override
            public E remove(int index) {
                members[get(index).ordinal()] = false;
                return super.remove(index);
            }
        };
        for (E constant : constants) {
            if (members[constant.ordinal()]) {
                snapshot.add(constant);
            }
        }
        return snapshot.iterator();
    }
}
