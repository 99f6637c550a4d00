//! An analysis's moves, with each variation after the move that it replaces.

use longhouse_app::{AnalysisView, Event, Gesture, SceneView, Stage, words};
use longhouse_rules::tree::{NodeId, Tree};
use web_sys::Element;

use super::{move_list::keep_current_in_sight, panel::Panel};
use crate::ui::{
    dom::{self, ElementExt},
    memo::Memo,
};

#[derive(Default)]
pub struct TreePanel {
    edition: Memo<u64>,
    current: Memo<(u64, NodeId)>,
}

impl TreePanel {
    pub fn new(send: fn(Event)) -> Self {
        dom::on_click("[data-node]", move |entry| {
            let node = entry.attribute("data-node").parse().unwrap_or(Tree::ROOT);
            send(Event::Gesture(Gesture::ShowNode(node)));
        });
        dom::on_resize(&dom::find("#tree"), || keep_current_in_sight("#tree"));
        Self::default()
    }
}

impl Panel for TreePanel {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Analysis(AnalysisView { tree, edition, .. }) = *scene else { return };
        let panel = dom::find("#tree");
        if self.edition.changed(edition).is_some() {
            panel.clear();
            add_comment(&panel, tree, Tree::ROOT);
            add_continuation(&panel, tree, Tree::ROOT, true);
            dom::find("#history").flag("data-empty", !panel.has_child_nodes());
        }
        if self.current.changed((edition, tree.current())).is_some() {
            panel.try_find("[aria-current]").inspect(|old| old.set_or_remove("aria-current", None));
            let entry = panel.try_find(&format!("[data-node='{}']", tree.current()));
            entry.inspect(|entry| entry.set("aria-current", "true"));
            keep_current_in_sight("#tree");
        }
    }
}

/// `leads` if the first move does not follow straight on from another, and so needs its number.
fn add_continuation(line: &Element, tree: &Tree, after: NodeId, mut leads: bool) {
    for node in tree.continuation(after) {
        leads = add_move(line, tree, node, leads);
        for &other in &tree.siblings(node)[1..] {
            let variation = line.add_text("div", "");
            let is_commented = add_move(&variation, tree, other, true);
            add_continuation(&variation, tree, other, is_commented);
            leads = true;
        }
    }
}

/// Tells whether it has a comment.
fn add_move(line: &Element, tree: &Tree, node: NodeId, leads: bool) -> bool {
    line.add_text("span", &words::tree_move(tree, node, leads)).set("data-node", &node.to_string());
    add_comment(line, tree, node)
}

fn add_comment(line: &Element, tree: &Tree, node: NodeId) -> bool {
    let comment = Some(tree.comment(node)).filter(|comment| !comment.is_empty());
    comment.map(|comment| line.add_text("q", comment)).is_some()
}
