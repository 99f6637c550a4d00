//! Which of the app's data each dialog is handed, and when.

use longhouse_app::{App, Event, Millis, SceneView, Screen};

use crate::{
    dialogs::{
        date, friend,
        games::Games,
        import, learn, modal,
        new_game::{self, NewGame},
        old_games, settings,
        share::{Share, ShareView},
        stats::{self, StatsDialog},
        study,
    },
    ui::{memo::Memo, theme},
};

enum Dialog {
    AboutAnalysis,
    AsText,
    Games,
    Import,
    Learn,
    NewGame,
    OldGames,
    Stats,
    Reply,
    Settings,
    Share,
    YourName,
    /// It is handed nothing here.
    Fixed,
}

impl Dialog {
    fn with_id(id: &str) -> Self {
        match id {
            "analysis-name" | "edit-move" => Self::AboutAnalysis,
            "as-text" => Self::AsText,
            "games" => Self::Games,
            "import" => Self::Import,
            "learn" => Self::Learn,
            "new-game" => Self::NewGame,
            "old-games" => Self::OldGames,
            "records" => Self::Stats,
            "reply" => Self::Reply,
            "settings" => Self::Settings,
            "share" => Self::Share,
            "your-name" => Self::YourName,
            "by-hand" | "confirm" | "install" | "more" | "rules" | "themes" => Self::Fixed,
            _ => panic!("no dialog is called {id}"),
        }
    }
}

pub struct Dialogs {
    games: Games,
    new_game: NewGame,
    stats: StatsDialog,
    share: Share,
    on_lessons_loaded: fn(),
    store_revision: Memo<u64>,
    /// Spares each tap on the board a search of the page.
    may_be_open: bool,
}

impl Dialogs {
    pub fn new(send: fn(Event), on_lessons_loaded: fn()) -> Self {
        friend::listen(send);
        import::listen(send);
        learn::listen(send, on_lessons_loaded);
        study::listen(send);
        settings::listen(send);
        old_games::listen(send);
        Self {
            games: Games::new(send),
            new_game: NewGame::new(send),
            stats: StatsDialog::new(),
            on_lessons_loaded,
            share: Share::new(),
            store_revision: Memo::default(),
            may_be_open: false,
        }
    }

    /// Fills the dialog with this id, which is about to open.
    pub fn open(&mut self, id: &str, app: &mut App, now: Millis) {
        self.may_be_open = true;
        let variant = app.variant();
        match Dialog::with_id(id) {
            Dialog::AsText => study::show_position(&app.still_board().position),
            Dialog::AboutAnalysis => {
                if let Screen::Board(_, SceneView::Analysis(analysis)) = app.view().screen {
                    study::show_analysis(&analysis);
                }
            }
            Dialog::Games => self.games.open(app.listed_games()),
            Dialog::Import => import::show(variant),
            Dialog::Learn => learn::open(variant, self.on_lessons_loaded),
            Dialog::NewGame => {
                self.new_game.show(app.new_game_form());
                new_game::suggest_name(app.own_name().unwrap_or_default());
            }
            Dialog::Stats => {
                self.stats.open(variant, app.stats(), now);
                stats::show_practice(&app.standing(), &app.weaknesses());
            }
            Dialog::OldGames => old_games::open(app.count_old_games()),
            Dialog::Reply => friend::show_reply(),
            Dialog::YourName => {
                friend::show_name(app.name_in_open_game().or(app.own_name()).unwrap_or_default())
            }
            Dialog::Settings => settings::show(app.settings()),
            Dialog::Share => self.share.open(share_view(app)),
            Dialog::Fixed => {}
        }
    }

    /// The same for a page that the player comes back to. Learn stays on the family that it showed.
    pub fn reopen(&mut self, id: &str, app: &mut App, now: Millis) {
        match (Dialog::with_id(id), learn::shown_family()) {
            (Dialog::Learn, Some(family)) => learn::show(family, self.on_lessons_loaded),
            _ => self.open(id, app, now),
        }
    }

    /// Keeps an open dialog true while games are read, deleted, restored or played on.
    pub fn refresh(&mut self, app: &App) {
        let revision = app.store_revision();
        let store_changed = revision.and_then(|it| self.store_revision.changed(it)).is_some();
        let open = if self.may_be_open { modal::open_dialogs() } else { Vec::new() };
        self.may_be_open = !open.is_empty();
        for dialog in open {
            match Dialog::with_id(&dialog.id()) {
                Dialog::Games if store_changed => self.games.show(app.listed_games()),
                Dialog::Stats if store_changed => {
                    self.stats.show(app.stats());
                    stats::show_practice(&app.standing(), &app.weaknesses());
                }
                Dialog::OldGames if store_changed => old_games::show(app.count_old_games()),
                Dialog::Settings if store_changed => settings::show(app.settings()),
                Dialog::Share => self.share.show(share_view(app)),
                Dialog::Games | Dialog::Stats | Dialog::OldGames | Dialog::Settings => {}
                // Filling these again would undo what the player has entered.
                Dialog::AboutAnalysis
                | Dialog::AsText
                | Dialog::Import
                | Dialog::Learn
                | Dialog::NewGame
                | Dialog::Reply
                | Dialog::YourName
                | Dialog::Fixed => {}
            }
        }
    }
}

fn share_view(app: &App) -> ShareView {
    ShareView {
        game_fragment: app.game_link().sealed(),
        position_fragment: app.position_link().sealed(),
        record: app.dated_record(date::for_record),
        board: app.still_board(),
        is_dark: theme::is_dark(app.settings().theme),
    }
}
