//! Whether there is room for what comes in, and when to say that the browser may erase it all.

use super::{Profile, receive::id_of};
use crate::{game::clock::Millis, saved::SavedGame, share::link::Link};

/// So many more plies of a stored game are play, which may use the reserve.
const FEW_PLIES: usize = 8;
/// The most characters that a stored ply takes, and that a key and a game's other fields do.
const PLY_SIZE: usize = 7;
const ENTRY_SIZE: usize = 600;

const TRIES_WORTH_KEEPING: usize = 5;
const BETWEEN_WARNINGS: Millis = 30 * 24 * 3_600 * 1_000;

impl Profile {
    /// A link that only starts a game, or brings a stored one's next moves, is never refused.
    pub fn has_room_for_link(&mut self, link: &Link) -> bool {
        let plies = link.game.plies();
        let is_play = match self.library.read_game(&id_of(link)).filter(|game| game.has_moves()) {
            Some(game) => {
                let pairs = game.line().iter().zip(link.game.moves());
                plies <= pairs.take_while(|&(&ours, theirs)| ours == theirs).count() + FEW_PLIES
            }
            None => plies <= 1,
        };
        is_play || self.library.has_room_for(ENTRY_SIZE + PLY_SIZE * plies)
    }

    pub(super) fn has_room_for_entry(&mut self, json: &str) -> bool {
        self.library.has_room_for(ENTRY_SIZE + json.encode_utf16().count())
    }

    /// The browser will not promise to keep the store. A warning that is due waits, through a
    /// reload too, until Home can show it.
    pub fn note_store_unprotected(&mut self) {
        let is_played =
            |game: &SavedGame| game.has_result() || (game.friend.is_some() && game.plies() > 2);
        let has_something_to_lose = self.library.games().any(is_played)
            || self.library.attempts().in_order().count() >= TRIES_WORTH_KEEPING;
        let now = self.now;
        // Either way, since a date may have been wrong.
        let is_time =
            self.library.recent().warned.is_none_or(|at| at.abs_diff(now) >= BETWEEN_WARNINGS);
        if has_something_to_lose && is_time {
            self.library.update_recent(|recent| recent.warning_due = true);
        }
    }

    /// Tells whether to warn the player now, and notes the warning.
    pub fn take_storage_warning(&mut self) -> bool {
        let is_due = self.library.recent().warning_due && self.library.trouble().is_none();
        if is_due {
            let now = self.now;
            self.library
                .update_recent(|recent| (recent.warning_due, recent.warned) = (false, Some(now)));
        }
        is_due
    }
}
