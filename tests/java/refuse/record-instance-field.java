record Point(int x) {
    int y; // error: record_instance_field
}
