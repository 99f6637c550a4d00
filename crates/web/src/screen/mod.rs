//! Everything around the board. Each panel is handed the view and a way to send events.

mod buttons;
mod captions;
mod editor;
mod graph;
mod help_question;
mod lines;
mod look;
mod move_list;
mod notices;
mod panel;
mod players;
mod puzzle;
mod result;
mod status;
mod tree;

pub use buttons::Buttons;
use longhouse_app::Event;
pub use panel::Panel;

/// Those that show a move at once.
pub fn panels(send: fn(Event)) -> Vec<Box<dyn Panel>> {
    vec![
        Box::new(look::Look::new(send)),
        Box::new(status::StatusLine::new()),
        Box::new(result::ResultPanel::default()),
        Box::new(captions::Captions::default()),
        Box::new(notices::Notices::new(send)),
        Box::new(graph::Graph::new(send)),
        Box::new(lines::Lines::new(send)),
        Box::new(editor::Editor::new(send)),
        Box::new(puzzle::PuzzlePanel::default()),
    ]
}

/// Those that cost a frame the most, and can wait until a move is under way.
pub fn slow_panels(send: fn(Event)) -> Vec<Box<dyn Panel>> {
    vec![
        Box::new(players::Players::default()),
        Box::new(move_list::MoveList::new(send)),
        Box::new(tree::TreePanel::new(send)),
        Box::new(help_question::HelpQuestion::default()),
    ]
}
