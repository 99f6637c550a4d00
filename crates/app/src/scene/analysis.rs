//! The analysis board: a tree of moves for both sides, with the engine's lines alongside.

use longhouse_rules::{
    Game, Move, Position, Square,
    tree::{NodeId, Tree, TreeError},
};

use super::{
    bookmark::Bookmark,
    contract::{Context, Route, Scene},
    live_engine::LiveEngine,
};
use crate::{
    interface::{
        event::{Command, Gesture, Question},
        view::{AnalysisView, Arrow, Availability, SceneView, Stage, Tint},
    },
    profile::{Profile, open_analysis::Analysis, play::Play},
    share::link::Link,
    wording,
    worker::{Answer, supervisor::Job},
};

pub(crate) struct AnalysisScene {
    analysis: Analysis,
    engine: LiveEngine,
    /// They last until the position changes.
    drawn: Vec<Arrow>,
    /// The moves added since it was opened, which Undo takes away again.
    added: Vec<NodeId>,
}

impl AnalysisScene {
    pub fn new(analysis: Analysis) -> Self {
        Self { analysis, engine: LiveEngine::default(), drawn: Vec::new(), added: Vec::new() }
    }

    /// At the end of `line`, which starts as the open game does.
    pub fn of_open_game(line: &Game, profile: &mut Profile) -> Self {
        Self::new(profile.analyse_open_game(line))
    }

    /// It is saved at once, since setting the position up was work.
    pub fn of_position(start: Position, cx: &mut Context<'_>) -> Self {
        let mut scene = Self::new(cx.profile.analyse_position(start));
        scene.edit(cx, |_| Ok(true));
        scene
    }

    fn tree(&self) -> &Tree {
        &self.analysis.tree
    }

    /// The engine keeps quiet about the position of a rated game, until the player agrees to the cost.
    fn is_held_back(&self, play: &Play) -> bool {
        play.would_engine_cost(self.tree().game().position())
    }

    fn go_to(&mut self, node: NodeId) {
        if node != self.tree().current() {
            self.analysis.tree.go_to(node);
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        self.engine.forget();
        self.drawn.clear();
    }

    /// `change` tells whether there is anything to save.
    fn edit(
        &mut self,
        cx: &mut Context<'_>,
        change: impl FnOnce(&mut Analysis) -> Result<bool, TreeError>,
    ) {
        let place = self.tree().current();
        let result = cx.profile.edit_analysis(&mut self.analysis, change);
        result.unwrap_or_else(|cause| cx.refuse(wording::analysis::refusal(&cause)));
        if self.tree().current() != place {
            self.start_afresh();
        }
    }

    fn delete_move(&mut self, cx: &mut Context<'_>) {
        self.edit(cx, |it| {
            it.tree.delete();
            Ok(true)
        });
    }

    /// A move that has just been added, and that nothing has been built on.
    fn is_slip(&self, node: NodeId) -> bool {
        let tree = self.tree();
        self.added.contains(&node)
            && tree.children(node).is_empty()
            && tree.comment(node).is_empty()
    }

    /// Where a command that only walks the tree leads, if anywhere.
    fn destination(&self, command: Command) -> Option<NodeId> {
        let (tree, here) = (self.tree(), self.tree().current());
        match command {
            Command::First => (here != Tree::ROOT).then_some(Tree::ROOT),
            Command::PreviousMove | Command::Undo => {
                (here != Tree::ROOT).then(|| tree.parent(here))
            }
            Command::NextMove => tree.continuation(here).next(),
            Command::Last => tree.continuation(here).last(),
            Command::NextVariation | Command::PreviousVariation => {
                let above = |&node: &NodeId| (node != Tree::ROOT).then(|| tree.parent(node));
                let mut path = std::iter::successors(Some(here), above);
                let fork = path.find(|&node| tree.siblings(node).len() > 1)?;
                let choices = tree.siblings(fork);
                let step = if command == Command::NextVariation { 1 } else { choices.len() - 1 };
                let index = choices.iter().position(|&choice| choice == fork)?;
                Some(choices[(index + step) % choices.len()])
            }
            _ => None,
        }
    }

    fn toggle_arrow(&mut self, from: Square, to: Square) {
        let arrow = Arrow { from, to, tint: Tint::Drawn };
        match self.drawn.iter().position(|&drawn| drawn == arrow) {
            Some(index) => drop(self.drawn.remove(index)),
            None => self.drawn.push(arrow),
        }
    }
}

impl Scene for AnalysisScene {
    fn bookmark(&self) -> Bookmark {
        let mut link = Link::to(self.tree().game().clone());
        link.id = Some(self.analysis.saved().id().clone());
        Bookmark::Analysis(link)
    }

    fn own_game(&self) -> Option<&Game> {
        Some(self.tree().game())
    }

    fn analysis(&self) -> Option<&Analysis> {
        Some(&self.analysis)
    }

    fn follow_store(&mut self, profile: &mut Profile) {
        let edition = self.analysis.edition();
        profile.catch_up_on(&mut self.analysis);
        if self.analysis.edition() != edition {
            self.added.clear();
        }
    }

    fn is_movable(&self, _: &Play) -> bool {
        self.tree().game().outcome().is_none()
    }

    fn make_move(&mut self, mv: Move, cx: &mut Context<'_>) {
        let mut is_new = false;
        self.edit(cx, |it| it.tree.play(mv).inspect(|&added| is_new = added));
        self.added.extend(is_new.then_some(self.tree().current()));
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        match gesture {
            Gesture::FollowLine(line) => {
                self.engine.first_move_of(line).into_iter().for_each(|mv| self.make_move(mv, cx));
            }
            Gesture::ShowNode(node) => self.go_to(node),
            Gesture::Comment(text) => self.edit(cx, |it| {
                it.set_comment(&text);
                Ok(true)
            }),
            Gesture::Name(name) => cx.profile.name_analysis(&mut self.analysis, &name),
            Gesture::Draw(from, to) => self.toggle_arrow(from, to),
            Gesture::Visible(is_visible) => self.engine.set_visible(is_visible),
            _ => {}
        }
    }

    fn availability(&self, command: Command, play: &Play) -> Availability {
        use Command::*;
        match command {
            First | PreviousMove | Undo | NextMove | Last | NextVariation | PreviousVariation => {
                Availability::enabled_if(self.destination(command).is_some())
            }
            Promote => Availability::enabled_if(self.tree().nesting() > 0),
            DeleteMove => Availability::enabled_if(self.tree().current() != Tree::ROOT),
            PlayOn => Availability::enabled_if(self.is_movable(play)),
            _ => Availability::shown_if(matches!(command, ToggleEngine | SetUp)),
        }
    }

    fn question(&self, command: Command, profile: &Profile) -> Option<Question> {
        let costs = command == Command::ToggleEngine && self.is_held_back(profile.play());
        costs.then_some(wording::analysis::COSTS_RATING)
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Undo if self.is_slip(self.tree().current()) => self.delete_move(cx),
            Command::DeleteMove => self.delete_move(cx),
            Command::Promote => self.edit(cx, |it| it.tree.promote().map(|()| true)),
            Command::ToggleEngine if self.is_held_back(cx.play()) => {
                cx.profile.mark_helped();
                self.engine = LiveEngine::default();
            }
            Command::ToggleEngine => self.engine.toggle(),
            Command::PlayOn => cx.profile.play_on_in(&self.analysis),
            Command::SetUp => cx.go(Route::SetUp(Box::new(*self.tree().game().position()))),
            _ => self.destination(command).into_iter().for_each(|node| self.go_to(node)),
        }
    }

    /// Where the line on the board parts from the open game.
    fn leave(&mut self, cx: &mut Context<'_>) -> Option<usize> {
        let both = self.tree().game().positions().iter().zip(cx.play().game().positions());
        both.take_while(|(tried, played)| tried == played).count().checked_sub(1)
    }

    fn job<'a>(&'a self, play: &'a Play) -> Option<Job<'a>> {
        self.engine.job(self.tree().game()).filter(|_| !self.is_held_back(play))
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context<'_>) {
        self.engine.receive(answer);
        cx.profile.note_help_with(self.tree().game().position());
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, profile: &'a Profile) -> SceneView<'a> {
        stage.heading = wording::analysis::heading(self.analysis.saved());
        stage.status = wording::analysis::status(self.tree());
        stage.board.arrows.clone_from(&self.drawn);
        stage.board.suggestion = self.engine.first_move_of(0);
        let mut engine = self.engine.view(stage.game);
        if self.is_held_back(profile.play()) {
            engine.caption = wording::analysis::HELD_BACK.to_owned();
            engine.switch = wording::analysis::switch(true, false);
        }
        SceneView::Analysis(AnalysisView {
            name: self.analysis.saved().title.as_deref().unwrap_or_default(),
            tree: self.tree(),
            edition: self.analysis.edition(),
            engine,
            lines: self.engine.buttons(stage.game),
        })
    }
}
