//! The app, through its public interface.

mod teaching;
