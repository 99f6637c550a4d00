//! The app, through its public interface.

mod computer;
mod keeping;
mod monkey;
mod playing;
mod records;
mod studying;
mod table;
mod teaching;
mod travel;
