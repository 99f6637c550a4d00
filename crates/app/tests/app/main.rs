//! The app, through its public interface.

mod backups;
mod computer;
mod devices;
mod ending;
mod fairness;
mod formats;
mod friend;
mod home;
mod links;
mod matching;
mod monkey;
mod navigation;
mod playing;
mod pointing;
mod puzzles;
mod records;
mod room;
mod sealed;
mod showing;
mod storage;
mod studying;
mod table;
mod tabs;
mod teaching;
mod warnings;
mod wrong_dates;
