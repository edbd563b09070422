use serde::{Deserialize, Serialize};

/// A part of a statement.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passage {
    /// Safe to put in the page as it is.
    Html(String),
    /// Of classes, in Mermaid's notation.
    Diagram(String),
}
