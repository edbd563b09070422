package java.util;

/** Tells its observers of a change, the newest first. */
@Deprecated
public class Observable {
    private final List<Observer> observers = new ArrayList<Observer>();
    private boolean changed;

    public Observable() {}

    public void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) {
            observers.add(0, observer);
        }
    }

    public void deleteObserver(Observer observer) {
        observers.remove(observer);
    }

    public void deleteObservers() {
        observers.clear();
    }

    public int countObservers() {
        return observers.size();
    }

    public void notifyObservers() {
        notifyObservers(null);
    }

    public void notifyObservers(Object detail) {
        if (changed) {
            clearChanged();
            for (Observer observer : new ArrayList<Observer>(observers)) {
                observer.update(this, detail);
            }
        }
    }

    public boolean hasChanged() {
        return changed;
    }

    protected void setChanged() {
        changed = true;
    }

    protected void clearChanged() {
        changed = false;
    }
}
