//! All that passes between the app and the platform: events in, effects and views out.

pub mod event;
pub mod notice;
pub mod view;
