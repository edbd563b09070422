//! The judges, on solutions that are written here: right ones of several shapes, and small mutations of them.
#![cfg(test)]

#[path = "grade/class.rs"]
mod class;
#[path = "grade/map.rs"]
mod map;
#[path = "grade/subject.rs"]
mod subject;
#[path = "grade/support.rs"]
mod support;
