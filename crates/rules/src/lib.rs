//! The rules of Hnefatafl and RuinLink.
