class Missing<T> extends Exception {} // error: generic_exception
