//! Marking a class: a row a student, a column a requirement.

mod exports;
mod judges;
mod loan;
mod opening;
mod records;
mod remarks;
mod screen;
mod state;
mod student;
mod summary;
mod table;
mod weights;

pub use loan::LoanBar;
pub use screen::MarkScreen;
pub use state::Marking;
