//! Java's rules beyond names and types: what may be declared, and how control and values may flow.

mod declarations;
mod flow;

pub use declarations::{check_declarations, check_headings};
pub use flow::{check_flow, completes_normally};

use crate::java::problem::{Message, Position};

/// A broken rule, and where javac would point at it.
type Fault = (Position, Message);
