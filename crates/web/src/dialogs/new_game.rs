//! The New game form.

use longhouse_app::{Choices, Event};
use longhouse_rules::{Family, Mode, Side};

use super::form::{self, choose, chosen};
use crate::{
    dom::{self, ElementExt},
    modal,
    theme::{family_name, family_named},
};

pub fn listen(send: fn(Event)) {
    dom::listen(&dom::find("#new-game form"), "change", |_: &web_sys::Event| show_what_applies());
    form::on_submit("#new-game form", move || {
        read().map(Event::NewGame).into_iter().for_each(send);
        modal::return_to_board();
    });
}

/// Shows the last choices in each family, and opens on the `present` one.
pub fn show(present: Family, mut choices: [Choices; 2]) {
    // The fields that the families share end up as the last written.
    choices.sort_by_key(|choices| choices.game.family() == present);
    choices.into_iter().for_each(write);
    show_what_applies();
}

fn write(Choices { game, two_players, side, level }: Choices) {
    let family = family_name(game.family());
    match game.mode() {
        None => choose("board", game.id()),
        Some(mode) => {
            choose("board", family);
            choose("mode", if mode == Mode::Flip { "flip" } else { "destroy" });
            choose("size", &game.size().to_string());
        }
    }
    choose("opponent", if two_players { "person" } else { "computer" });
    choose(&format!("{family}-side"), side.name(game.family()));
    choose(&format!("{family}-level"), &level.to_string());
}

fn read() -> Option<Choices> {
    let board = chosen("board");
    let family = family_named(&board);
    let id = if family == Family::Tafl {
        board
    } else {
        format!("{}-{}", chosen("mode"), chosen("size"))
    };
    let of_family = |field| chosen(&format!("{}-{field}", family_name(family)));
    Some(Choices {
        game: id.parse().ok()?,
        two_players: chosen("opponent") == "person",
        side: Side::from_name(family, &of_family("side"))?,
        level: of_family("level").parse().ok()?,
    })
}

/// A part's `data-for` lists the conditions under which it is shown.
fn show_what_applies() {
    let facts = [family_name(family_named(&chosen("board"))), &chosen("opponent")];
    for part in dom::find("#new-game").find_all("[data-for]") {
        part.show(
            part.attribute("data-for").split(' ').all(|condition| facts.contains(&condition)),
        );
    }
}
