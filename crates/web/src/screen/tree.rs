//! An analysis's moves and variations: all of them, or in a large one those around the move shown.

use std::ops::Range;

use longhouse_app::{AnalysisView, Event, Gesture, Outline, SceneView, Stage, words};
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
    outline: Outline,
    listed: Range<usize>,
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

    fn list(&self, panel: &Element, tree: &Tree) {
        let (entries, Range { start, end }) = (self.outline.entries(), self.listed.clone());
        panel.clear();
        match entries[..start].last() {
            Some(earlier) => add_link(panel, earlier.node, words::EARLIER_MOVES),
            None => add_comment(panel, tree, Tree::ROOT),
        }
        let mut lines = vec![panel.clone()];
        for entry in &entries[start..end] {
            lines.truncate(entry.depth + usize::from(!entry.opens_variation));
            while lines.len() <= entry.depth {
                lines.push(lines[lines.len() - 1].add_text("div", ""));
            }
            let line = &lines[entry.depth];
            add_link(line, entry.node, &words::tree_move(tree, entry.node, entry.leads));
            add_comment(line, tree, entry.node);
        }
        if let Some(later) = entries.get(end) {
            add_link(panel, later.node, words::LATER_MOVES);
        }
        dom::find("#history").flag("data-empty", !panel.has_child_nodes());
    }
}

impl Panel for TreePanel {
    fn show(&mut self, _: &Stage<'_>, scene: &SceneView<'_>) {
        let SceneView::Analysis(AnalysisView { tree, edition, .. }) = *scene else { return };
        if self.current.changed((edition, tree.current())).is_none() {
            return;
        }
        let is_edited = self.edition.changed(edition).is_some();
        if is_edited {
            self.outline = Outline::of(tree);
            let is_empty =
                tree.children(Tree::ROOT).is_empty() && tree.comment(Tree::ROOT).is_empty();
            dom::find("[data-open=edit-move]")
                .set_or_remove("aria-disabled", is_empty.then_some("true"));
        }
        let (panel, window) =
            (dom::find("#tree"), self.outline.window(tree.current(), &self.listed));
        if is_edited || window != self.listed {
            self.listed = window;
            self.list(&panel, tree);
        }
        panel.try_find("[aria-current]").inspect(|old| old.set_or_remove("aria-current", None));
        let entry = panel.try_find(&format!("[data-node='{}']", tree.current()));
        entry.inspect(|entry| entry.set("aria-current", "true"));
        keep_current_in_sight("#tree");
    }
}

fn add_link(line: &Element, node: NodeId, text: &str) {
    line.add_text("span", text).set("data-node", &node.to_string());
}

fn add_comment(line: &Element, tree: &Tree, node: NodeId) {
    if !tree.comment(node).is_empty() {
        line.add_text("q", tree.comment(node));
    }
}
