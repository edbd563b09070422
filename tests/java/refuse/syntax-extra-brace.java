class Main {
}
} // error: extra_brace
