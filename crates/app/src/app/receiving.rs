//! Games that arrive in a link or a record. None of them ever shortens a stored game.

use longhouse_rules::{Variant, record};

use super::App;
use crate::{Effect, Ending, GameId, Link, LinkError, play::Play, saved::Origin};

impl App {
    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(link) => self.open_link(link),
            Err(error) => self.tell(complaint(&error)),
        }
    }

    fn open_link(&mut self, link: Link) {
        self.effects.push(Effect::CloseDialogs);
        let id = link.id.clone().unwrap_or_else(|| self.fresh_id());
        let stored = self.library.game(&id);
        if stored.is_none() && !self.library.is_unreadable(&id) {
            return self.begin_with(linked_game(id, link));
        }
        match stored.and_then(Play::resume) {
            Some(mut play) if play.leads_to(&link) => {
                let has_moved = play.extend_to(link, self.now);
                self.begin_with(play);
                if has_moved {
                    self.show_last_turn(false);
                }
            }
            Some(play) if play.has_passed(&link) => {
                self.begin_with(play);
                self.show_ply(link.game.plies());
                self.tell(
                    "Your game has gone on since this link. Tap the board for the latest position.",
                );
            }
            _ => {
                let mut play = linked_game(id, link);
                play.saved = play.saved.branch();
                if !self.open(&play.saved.id) {
                    self.begin_with(play);
                }
                self.tell("This link does not continue the game that you have, so it was opened as a separate one.");
            }
        }
    }

    pub(super) fn import(&mut self, text: &str, assumed: Option<Variant>) {
        // An installed page has no address bar, so a friend's link is pasted here.
        let pasted_link =
            text.split_whitespace().find_map(|word| Some(&word[word.find("#game=")?..]));
        if let Some(fragment) = pasted_link.filter(|_| !text.contains('[')) {
            return match Link::parse(fragment) {
                Ok(link) => self.open_link(link),
                Err(error) => self.effects.push(Effect::Answer(complaint(&error))),
            };
        }
        let record = match record::read(text, assumed) {
            Ok(record) => record,
            Err(error) => return self.effects.push(Effect::Answer(error.to_string())),
        };
        let mut play = Play::new(self.fresh_id(), record.game, None, Origin::Import);
        let (saved, details) = (&mut play.saved, record.details);
        saved.ending = saved.ending.or(details.resigned.map(Ending::resignation));
        saved.players = Some(details.players).filter(|players| players.iter().any(Option::is_some));
        saved.comments = record.comments;
        self.begin_with(play);
        for notice in record.notices {
            self.tell(notice.to_string());
        }
        self.effects.push(Effect::CloseDialogs);
    }
}

fn linked_game(id: GameId, link: Link) -> Play {
    let ending = link.ending();
    let mut play = Play::new(id, link.game, link.computer, Origin::Here);
    play.saved.ending = ending;
    if !play.saved.is_blank() {
        play.saved.origin = Origin::Link;
    }
    play
}

fn complaint(error: &LinkError) -> String {
    format!("This link could not be opened: {error}.")
}
