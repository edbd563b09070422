class Text {
    AbstractStringBuilder builder; // error: hidden_class
}
