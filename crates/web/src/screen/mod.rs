//! Everything around the board. Each panel is handed the view and a way to send events.

mod buttons;
mod clocks;
mod editor;
mod graph;
mod heading;
mod home;
mod lines;
mod move_list;
mod notices;
mod panel;
mod players;
mod puzzle;
mod result;
mod root_attributes;
mod status;
mod summary;
mod topics;
mod tree;

pub use buttons::Buttons;
pub use clocks::Clocks;
pub use home::honour_early_tap;
use longhouse_app::{Event, Screen, View};

use self::{
    home::Home, notices::Notices, panel::Panel, root_attributes::RootAttributes, status::StatusLine,
};

/// All that shows a [`View`], but for the board itself.
pub struct Screens {
    root_attributes: RootAttributes,
    notices: Notices,
    home: Home,
    status: StatusLine,
    panels: Vec<Box<dyn Panel>>,
}

impl Screens {
    pub fn new(send: fn(Event)) -> Self {
        let (root_attributes, notices, home) =
            (RootAttributes::default(), Notices::new(send), Home::new());
        Self { root_attributes, notices, home, status: StatusLine::new(), panels: panels(send) }
    }

    pub fn show(&mut self, view: &View<'_>) {
        self.root_attributes.show(view);
        self.notices.show(&view.notices);
        match &view.screen {
            Screen::Home(home) => self.home.show(home),
            Screen::Board(stage, scene) => {
                self.status.show(stage, scene);
                self.panels.iter_mut().for_each(|panel| panel.show(stage, scene));
            }
        }
    }

    /// While a move has its head start, the status line alone keeps up, since it says whose turn it is.
    pub fn show_status(&mut self, view: &View<'_>) {
        if let Screen::Board(stage, scene) = &view.screen {
            self.status.show_at_once(stage, scene);
        }
    }
}

fn panels(send: fn(Event)) -> Vec<Box<dyn Panel>> {
    vec![
        Box::new(result::ResultPanel::default()),
        Box::new(heading::HeadingPanel::default()),
        Box::new(graph::Graph::new(send)),
        Box::new(summary::Summary::new(send)),
        Box::new(lines::Lines::new(send)),
        Box::new(editor::Editor::new(send)),
        Box::new(puzzle::PuzzlePanel::default()),
        Box::new(players::Players::default()),
        Box::new(move_list::MoveList::new(send)),
        Box::new(topics::Topics::default()),
        Box::new(tree::TreePanel::new(send)),
    ]
}
