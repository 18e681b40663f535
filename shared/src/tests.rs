//! Tests of the rules: scripted dice for each printed number, and properties of whole fights.

mod attacks;
mod content;
mod fights;
mod gear;
mod harm;
mod heat;
mod kaiju;
mod protocol;
mod rig;
mod secrets;
mod turns;
