class Text {
    java.lang.AbstractStringBuilder builder; // error: hidden_class
}
