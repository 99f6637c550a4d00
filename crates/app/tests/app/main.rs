//! The app, through its public interface.

mod backups;
mod computer;
mod ending;
mod formats;
mod links;
mod matching;
mod monkey;
mod playing;
mod pointing;
mod records;
mod released;
mod storage;
mod studying;
mod table;
mod tabs;
mod teaching;
mod warnings;
