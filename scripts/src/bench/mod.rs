//! Ratios, each from whole processes run side by side, with every answer checked.
mod failures;
mod few_coins;
mod growth;
mod race;
mod setting;
mod submissions;
mod verdicts;
mod workloads;

pub use setting::{Peers, Setting, Table};

use crate::error::Result;

type Measure = fn(&Setting) -> Result<Table>;

pub const PARTS: [(&str, Measure); 6] = [
    ("submissions", submissions::measure),
    ("workloads", workloads::measure),
    ("few-coins", few_coins::measure),
    ("growth", growth::measure),
    ("verdicts", verdicts::measure),
    ("stories", failures::measure),
];
