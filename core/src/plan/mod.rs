//! What `exact` and `explain` share: sizing a question up, and holding its answer.
pub mod budget;
pub mod natural;
pub mod progress;
pub mod reduced;
pub mod size;
