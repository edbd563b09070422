import Pet; // error: import_without_package

class Main {
}
