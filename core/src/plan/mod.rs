//! What `exact` and `explain` share: sizing a question up, and showing progress.
pub mod budget;
pub mod progress;
pub mod reduced;
pub mod size;
