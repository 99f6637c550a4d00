//! The New game form.

use longhouse_app::{Difficulty, Event, Records, Setup, dial::settle, words};
use longhouse_rules::{Family, Mode, Side, Variant};
use wasm_bindgen::UnwrapThrowExt;

use super::{
    dial,
    form::{self, choose, chosen},
};
use crate::{
    dialogs::modal,
    ui::{
        dom::{self, ElementExt},
        shared::Shared,
        theme::{family_name, family_named},
    },
};

pub struct NewGame(Shared<Form>);

struct Form {
    /// Each family's. It is set by the level buttons or by the dial, so neither can hold it.
    difficulties: [Difficulty; 2],
    records: Records,
}

impl NewGame {
    pub fn new(send: fn(Event)) -> Self {
        let form =
            Shared::new(Form { difficulties: [Difficulty::Match; 2], records: Records::default() });
        form.listen(&dom::find("#new-game form"), "input", Form::on_input);
        let submitted = form.clone();
        form::on_submit("#new-game form", move || {
            submitted.update(move |form| send(form.event()));
            modal::return_to_board();
        });
        Self(form)
    }

    /// Shows each family's choices, and opens on the `present` one.
    pub fn show(&self, present: Family, setups: [Setup; 2], records: Records) {
        // The fields that the families share end up as the last written.
        setups.into_iter().chain([setups[present as usize]]).for_each(write);
        self.0.update(move |form| {
            *form = Form { difficulties: setups.map(|setup| setup.difficulty), records };
            form.show_what_follows();
        });
    }
}

/// For the player, unless one has been typed.
pub fn suggest_name(name: &str) {
    dom::find("#own-name").set("value", name);
}

impl Form {
    fn on_input(&mut self, event: &web_sys::Event) {
        let (variant, field) = (variant(), dom::target_within(event, "input"));
        let difficulty = match field.map(|field| field.attribute("name")) {
            Some(name) if name == dial::NAME => Some(Difficulty::Fixed(dial::read(variant))),
            Some(name) if name == field_of(variant, "level") => chosen(&name).parse().ok(),
            _ => None,
        };
        if let Some(difficulty) = difficulty {
            self.difficulties[variant.family() as usize] = difficulty;
        }
        self.show_what_follows();
    }

    fn event(&self) -> Event {
        let names = ["#own-name", "#friends-name"].map(|field| form::input(field).value());
        if chosen("opponent") == "friend" {
            Event::Invite(self.read(), names)
        } else {
            Event::Start(self.read())
        }
    }

    fn read(&self) -> Setup {
        let game = variant();
        let side = Side::from_name(game.family(), &chosen(&field_of(game, "side")));
        Setup {
            game,
            two_players: chosen("opponent") == "person",
            side: side.unwrap_throw(),
            difficulty: match self.difficulties[game.family() as usize] {
                Difficulty::Match => Difficulty::Match,
                Difficulty::Fixed(strength) => Difficulty::Fixed(settle(strength, game)),
            },
        }
    }

    fn show_what_follows(&self) {
        let Setup { game, side, difficulty, .. } = self.read();
        let rating = self.records.rating(game);
        let strength = match difficulty {
            Difficulty::Match => rating.matches[side.index()],
            Difficulty::Fixed(strength) => strength,
        };
        form::choose_if_offered(&field_of(game, "level"), &difficulty.to_string());
        dial::show(strength, game, words::prospect(&rating, difficulty, strength, side));
        for side in Side::BOTH {
            let hint =
                dom::find(&format!("#new-game [value={}] + span small", side.name(game.family())));
            let is_computers = chosen("opponent") == "computer";
            hint.set_text(if is_computers { words::side_hint(strength, game, side) } else { "" });
        }
        // A part's `data-for` lists the conditions under which it is shown.
        let opponent = chosen("opponent");
        let facts = [
            family_name(game.family()),
            &opponent,
            if opponent == "person" { "" } else { "one-side" },
        ];
        for part in dom::find("#new-game").find_all("[data-for]") {
            part.show(
                part.attribute("data-for").split(' ').all(|condition| facts.contains(&condition)),
            );
        }
    }
}

fn write(Setup { game, two_players, side, .. }: Setup) {
    match game.mode() {
        None => choose("board", game.id()),
        Some(mode) => {
            choose("board", family_name(game.family()));
            choose("mode", if mode == Mode::Flip { "flip" } else { "destroy" });
            choose("size", &game.size().to_string());
        }
    }
    choose("opponent", if two_players { "person" } else { "computer" });
    choose(&field_of(game, "side"), side.name(game.family()));
}

fn variant() -> Variant {
    let board = chosen("board");
    let id = match family_named(&board) {
        Family::Tafl => board,
        Family::RuinLink => format!("{}-{}", chosen("mode"), chosen("size")),
    };
    id.parse().ok().unwrap_throw()
}

/// The name of a field that each family has its own of.
fn field_of(variant: Variant, field: &str) -> String {
    format!("{}-{field}", family_name(variant.family()))
}
