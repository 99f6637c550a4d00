//! The New game form.

use longhouse_app::{App, Choices, Event};
use longhouse_rules::{Family, Mode, Side};

use super::form::{choose, chosen};
use crate::{
    dom::{self, ElementExt},
    page::dispatch,
    screen::{family_name, family_named},
};

pub fn listen() {
    let form = dom::find("#new-game form");
    dom::listen(&form, "change", |_: &web_sys::Event| show_what_applies());
    dom::listen(&form, "submit", |event: &web_sys::Event| {
        event.prevent_default();
        super::close_all();
        read().map(Event::NewGame).into_iter().for_each(dispatch);
    });
}

/// The other family first, so that the shared fields end up as the present one's.
pub fn fill(app: &App) {
    let present = app.view().game.variant().family();
    let other = if present == Family::Tafl { Family::RuinLink } else { Family::Tafl };
    write(app.choices(other));
    write(app.choices(present));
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
