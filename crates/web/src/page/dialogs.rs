//! Which of the app's data each dialog is handed, and when.

use longhouse_app::{App, Event, Millis, SavedGame, SceneView, Screen};
use longhouse_rules::Family;

use crate::{
    dialogs::{
        date, friend,
        games::Games,
        import, learn, modal,
        new_game::{self, NewGame, Offer},
        old_games,
        records::{self, RecordsDialog},
        settings,
        share::{Share, ShareView},
        study,
    },
    ui::{memo::Memo, theme},
};

pub struct Dialogs {
    games: Games,
    new_game: NewGame,
    records: RecordsDialog,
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
            records: RecordsDialog::new(),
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
        match id {
            "as-text" => study::show_position(&app.still_board().position),
            "edit-move" | "analysis-name" => {
                if let Screen::Board(_, SceneView::Analysis(analysis)) = app.view().screen {
                    study::show_analysis(&analysis);
                }
            }
            "games" => self.games.open(listed_games(app)),
            "import" => import::show(variant),
            "learn" => learn::show(variant.family(), self.on_lessons_loaded),
            "new-game" => {
                let mut setups = [Family::Tafl, Family::RuinLink].map(|family| app.setup(family));
                let is_set_up = matches!(app.view().screen, Screen::Board(_, SceneView::Editor(_)));
                if is_set_up {
                    setups[variant.family() as usize].game = variant;
                }
                let (family, habits, records) = (variant.family(), app.habits(), app.all_records());
                self.new_game.show(Offer { family, setups, habits, records, is_set_up });
                new_game::suggest_name(app.own_name().unwrap_or_default());
            }
            "records" => {
                self.records.open(variant, app.records(), now);
                records::show_puzzles(&app.standing());
                records::show_weaknesses(&app.weaknesses());
            }
            "old-games" => old_games::open(app.count_old_games()),
            "reply" => friend::show_reply(),
            "your-name" => {
                friend::show_name(app.name_in_open_game().or(app.own_name()).unwrap_or_default())
            }
            "settings" => settings::show(app.settings()),
            "share" => self.share.open(share_view(app)),
            _ => {}
        }
    }

    /// Keeps an open dialog true while games are read, deleted, restored or played on.
    pub fn refresh(&mut self, app: &App) {
        let revision = app.store_revision();
        let store_changed = revision.and_then(|it| self.store_revision.changed(it)).is_some();
        let open = if self.may_be_open { modal::open_dialogs() } else { Vec::new() };
        self.may_be_open = !open.is_empty();
        for dialog in open {
            match dialog.id().as_str() {
                "games" if store_changed => self.games.show(listed_games(app)),
                "records" if store_changed => {
                    self.records.show(app.records());
                    records::show_puzzles(&app.standing());
                    records::show_weaknesses(&app.weaknesses());
                }
                "old-games" if store_changed => old_games::show(app.count_old_games()),
                "settings" if store_changed => settings::show(app.settings()),
                "share" => self.share.show(share_view(app)),
                _ => {}
            }
        }
    }
}

/// A result whose moves are gone is for Progress alone: its row would have no button.
fn listed_games(app: &App) -> Vec<SavedGame> {
    app.games_and_analyses()
        .into_iter()
        .filter(|game| game.has_moves() || game.can_be_deleted())
        .cloned()
        .collect()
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
