//! What a judge found, drawn from plain props: for a student's own check, and for a teacher's table.

mod binding;
mod evidence;
mod finding;
mod score;

pub use binding::{Binding, Correction};
pub use evidence::{Comparison, Culprit, ReplayButton};
pub use finding::FindingCard;
pub use score::{ScoreBoard, points_text};
