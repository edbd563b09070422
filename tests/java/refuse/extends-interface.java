class Task extends Runnable {} // error: extends_interface
