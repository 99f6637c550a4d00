//! Setting up a position, to analyse, play or share.

use longhouse_rules::{Game, Move, Piece, Position, Side, Square};

use super::{
    analysis::AnalysisScene,
    bookmark::Bookmark,
    contract::{Context, Press, Scene},
};
use crate::{
    game::setup::Setup,
    interface::{
        event::{Command, Effect, Gesture, Question, Sound},
        view::{Availability, EditorView, SceneView, Stage},
    },
    profile::{Profile, play::Play},
    share::link::Link,
    study::draft,
    wording,
};

pub(crate) struct EditorScene {
    /// It has no moves: it holds the position.
    game: Game,
    /// What Undo goes back through.
    earlier: Vec<Position>,
    is_untouched: bool,
    /// `None` for the eraser.
    tool: Option<Piece>,
    dragged: Option<Square>,
}

impl EditorScene {
    /// A draft that was neither played nor analysed comes back, one Undo ahead of `position`.
    pub fn new(position: &Position, profile: &Profile) -> Self {
        match profile.library.recent().draft(position.variant().family()) {
            Some(draft) if draft != *position => {
                Self { earlier: vec![*position], ..Self::at(draft) }
            }
            _ => Self::at(*position),
        }
    }

    pub fn at(position: Position) -> Self {
        Self {
            game: Game::from_position(position),
            earlier: Vec::new(),
            is_untouched: true,
            tool: Some(Piece::of(position.variant().family(), Side::A)),
            dragged: None,
        }
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_playable(&self) -> bool {
        draft::obstacle(self.position()).is_none()
    }

    fn change_to(&mut self, position: Position, cx: &mut Context<'_>) {
        if position != *self.position() {
            self.earlier.push(*self.position());
            self.show(position, cx);
        }
    }

    fn show(&mut self, position: Position, cx: &mut Context<'_>) {
        let family = position.variant().family();
        self.tool = self
            .tool
            .map(|it| if it.family() == family { it } else { Piece::of(family, it.side()) });
        (self.game, self.is_untouched, self.dragged) = (Game::from_position(position), false, None);
        cx.profile.library.update_recent(|recent| recent.set_draft(&position));
    }

    /// Its position is about to be stored as a game or an analysis.
    fn forget_draft(&self, cx: &mut Context<'_>) {
        let family = self.game.variant().family();
        cx.profile.library.update_recent(|recent| recent.forget_draft(family));
    }
}

impl Scene for EditorScene {
    fn bookmark(&self) -> Bookmark {
        Bookmark::Editor(Link::to(self.game.clone()))
    }

    fn own_game(&self) -> Option<&Game> {
        Some(&self.game)
    }

    fn is_movable(&self, _: &Play) -> bool {
        false
    }

    fn make_move(&mut self, _: Move, _: &mut Context<'_>) {}

    fn press_still_board(&mut self, press: Press, cx: &mut Context<'_>) {
        let position = *self.position();
        let changed = match (press, self.dragged.take()) {
            (Press::Choose(square) | Press::Touch(square), _) => {
                let piece = self.tool.filter(|&tool| position.piece_at(square) != Some(tool));
                draft::with_piece(&position, square, piece)
            }
            (Press::Grab(square), _) => return self.dragged = Some(square),
            (Press::Drop(Some(to)), Some(from)) => {
                let lifted = draft::with_piece(&position, from, None);
                draft::with_piece(&lifted, to, position.piece_at(from))
            }
            (Press::Drop(_), _) => position,
        };
        cx.effects.extend((changed != position).then_some(Effect::Sound(Sound::Move)));
        self.change_to(changed, cx);
    }

    fn respond(&mut self, gesture: Gesture, cx: &mut Context<'_>) {
        let (position, variant) = (*self.position(), self.game.variant());
        match gesture {
            Gesture::Pick(tool) if tool.is_none_or(|it| it.family() == variant.family()) => {
                self.tool = tool;
            }
            Gesture::Discard => {
                let rest = self.dragged.map(|from| draft::with_piece(&position, from, None));
                self.change_to(rest.unwrap_or(position), cx);
            }
            Gesture::SwitchMover => {
                self.change_to(draft::with_mover(&position, !position.side_to_move()), cx)
            }
            Gesture::Board(other) if other != variant => {
                // What has been set up stays, under other rules for a board of its size.
                let kept = Position::parse(other, &position.to_string()).ok();
                let kept = kept.filter(|_| !position.is_usual_start());
                let draft = cx.profile.library.recent().draft(other.family());
                let draft = draft.filter(|_| other.family() != variant.family());
                let draft = draft.filter(|draft| draft.variant() == other);
                self.change_to(kept.or(draft).unwrap_or(Position::start(other)), cx);
            }
            Gesture::Paste(text) => match draft::read(&text, &position) {
                Ok(read) => {
                    self.change_to(read, cx);
                    cx.effects.push(Effect::CloseDialogs);
                }
                Err(cause) => cx.effects.push(Effect::Answer(wording::editor::misreading(&cause))),
            },
            _ => {}
        }
    }

    fn starts_games_from_its_board(&self) -> bool {
        true
    }

    fn start_game(&mut self, setup: Setup, cx: &mut Context<'_>) {
        if setup.game != self.game.variant() {
            cx.profile.new_game(setup);
        } else if self.is_playable() {
            self.forget_draft(cx);
            cx.profile.play_from_position(*self.position(), setup);
        }
    }

    fn availability(&self, command: Command, _: &Play) -> Availability {
        let position = self.position();
        match command {
            Command::Undo => Availability::enabled_if(!self.earlier.is_empty()),
            Command::ClearBoard => Availability::enabled_if(position.pieces().next().is_some()),
            Command::ResetBoard => Availability::enabled_if(!position.is_usual_start()),
            Command::Analyse => Availability::enabled_if(self.is_playable()),
            _ => Availability::Hidden,
        }
    }

    fn question(&self, command: Command, profile: &Profile) -> Option<Question> {
        let costs =
            command == Command::Analyse && profile.play().would_engine_cost(self.position());
        costs.then_some(wording::analysis::COSTS_RATING)
    }

    fn run(&mut self, command: Command, cx: &mut Context<'_>) {
        match command {
            Command::Undo => {
                self.earlier.pop().into_iter().for_each(|earlier| self.show(earlier, cx))
            }
            Command::ClearBoard => self.change_to(draft::cleared(self.position()), cx),
            Command::ResetBoard => self.change_to(Position::start(self.game.variant()), cx),
            Command::Analyse => {
                self.forget_draft(cx);
                cx.profile.note_help_with(self.position());
                let analysis = AnalysisScene::of_position(*self.position(), cx);
                cx.enter(analysis);
            }
            _ => {}
        }
    }

    fn present<'a>(&'a self, stage: &mut Stage<'a>, _: &'a Profile) -> SceneView<'a> {
        let (position, has_draft) =
            (self.position(), self.is_untouched && !self.earlier.is_empty());
        stage.heading.title = wording::editor::TITLE.to_owned();
        stage.status = match draft::obstacle(position) {
            _ if has_draft => wording::editor::draft_is_back(),
            Some(obstacle) => wording::editor::obstacle(position, obstacle),
            None => wording::editor::status(position, self.tool),
        };
        (stage.board.selected, stage.board.is_movable) = (self.dragged, true);
        stage.board.decisive.clear();
        SceneView::Editor(EditorView { tool: self.tool, is_playable: self.is_playable() })
    }
}
