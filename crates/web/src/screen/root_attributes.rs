//! The root's attributes, by which the styles choose colours and layout.

use longhouse_app::{ByLink, Offer, SceneView, Screen, Stage, View, words};
use longhouse_rules::Family;
use web_sys::Element;

use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
    theme::{self, family_name},
};

#[derive(Default)]
pub struct RootAttributes {
    attributes: Memo<Attributes>,
    colours: Memo<Colours>,
}

#[derive(PartialEq)]
struct Colours {
    family: Family,
    is_dark: bool,
}

#[derive(Default, PartialEq)]
struct Attributes {
    /// `None` at Home.
    scene: Option<&'static str>,
    way_back: &'static str,
    face_to_face: bool,
    is_timed: bool,
    is_hidden: bool,
    /// Whether each player has a row on their own side of the board, where there is room.
    are_seats_apart: bool,
    by_link: Option<ByLink>,
    offer: Option<Offer>,
    /// Of a finished game, whether the verdict is shown. It goes with the last position, and face to
    /// face the players' rows have it instead.
    result: Option<bool>,
}

impl RootAttributes {
    pub fn show(&mut self, view: &View<'_>) {
        let (attributes, family) = match &view.screen {
            Screen::Home(home) => (Attributes::default(), home.family),
            Screen::Board(stage, scene) => {
                (Attributes::of(stage, scene, view.depth), stage.game.variant().family())
            }
        };
        let colours = Colours { family, is_dark: theme::is_dark(view.settings.theme) };
        self.attributes.changed(attributes).into_iter().for_each(Attributes::apply);
        self.colours.changed(colours).into_iter().for_each(Colours::apply);
    }
}

impl Attributes {
    fn of(stage: &Stage<'_>, scene: &SceneView<'_>, depth: usize) -> Self {
        let plain = Self {
            scene: Some(scene_name(scene)),
            way_back: words::way_back(depth),
            ..Self::default()
        };
        let SceneView::Play(play) = scene else { return plain };
        Self {
            face_to_face: play.face_to_face,
            is_timed: play.is_timed,
            is_hidden: play.is_hidden,
            are_seats_apart: stage.game.variant().family() == Family::Tafl || play.is_timed,
            by_link: play.by_link,
            offer: play.offer,
            result: play
                .result
                .is_some()
                .then_some(stage.ply == stage.game.plies() && !play.face_to_face),
            ..plain
        }
    }

    fn apply(&self) {
        let (root, game) = (dom::root(), dom::find("#game"));
        let is_unsent = self.by_link == Some(ByLink::Unsent);
        let offer = |offer| if offer == Offer::Surrender { "surrender" } else { "lessons" };
        let screen = self.scene.unwrap_or("home");
        root.set("data-screen", screen);
        root.flag("data-face-to-face", self.face_to_face);
        root.flag("data-timed", self.is_timed);
        root.flag("data-paused", self.is_hidden);
        root.set_or_remove("data-seats", self.are_seats_apart.then_some("apart"));
        root.set_or_remove("data-offer", self.offer.map(offer));
        root.set_or_remove("data-link", self.by_link.map(link_name));
        root.set_or_remove(
            "data-result",
            self.result.map(|it| if it { "latest" } else { "earlier" }),
        );

        game.show(self.scene.is_some());
        game.find("#leave").set("aria-label", self.way_back);
        game.find("#send-move").set_or_remove("class", is_unsent.then_some("flat primary"));
        let review = if is_unsent { "flat" } else { "flat primary" };
        game.find("#review").set_or_remove("class", self.result.and(Some(review)));
        self.place_notices();
        for part in root.find_all("[data-on]") {
            part.flag("data-off", !lists(&part, "data-on", screen));
        }
        for link in root.find_all("[data-section]") {
            let is_current = lists(&link, "data-section", screen);
            link.set_or_remove("aria-current", is_current.then_some("page"));
        }
    }

    /// They lie under Home, and have a place of their own beside a board.
    fn place_notices(&self) {
        let notices = dom::find("#notices");
        let neighbour = dom::find(if self.scene.is_none() { "#game" } else { "#heading" });
        if notices.previous_element_sibling().as_ref() != Some(&neighbour) {
            neighbour.insert_adjacent_element("afterend", &notices).ok();
        }
    }
}

impl Colours {
    /// Reading `--page` makes the browser restyle at once, so this runs only when the colours change.
    fn apply(&self) {
        let (root, family) = (dom::root(), family_name(self.family));
        root.set("data-family", family);
        root.set("data-theme", if self.is_dark { "dark" } else { "light" });
        let styles = dom::window().get_computed_style(&root).ok().flatten();
        let background = styles.and_then(|styles| styles.get_property_value("--page").ok());
        dom::find("meta[name=theme-color]").set_or_remove("content", background.as_deref());
    }
}

fn lists(element: &Element, attribute: &str, screen: &str) -> bool {
    element.attribute(attribute).split(' ').any(|listed| listed == screen)
}

fn link_name(link: ByLink) -> &'static str {
    match link {
        ByLink::Unsent => "unsent",
        ByLink::Waiting => "waiting",
        ByLink::Sent => "sent",
    }
}

/// Its name in `data-screen`, `data-on` and `data-section`.
fn scene_name(scene: &SceneView<'_>) -> &'static str {
    match scene {
        SceneView::Play(_) => "play",
        SceneView::Review(_) => "review",
        SceneView::Retry(_) => "retry",
        SceneView::Puzzle(_) => "puzzle",
        SceneView::Lesson(_) => "lesson",
        SceneView::Analysis(_) => "analysis",
        SceneView::Editor(_) => "editor",
        SceneView::LinkConflict => "link-conflict",
        SceneView::Loading => "loading",
    }
}
