//! A puzzle on the board.

use longhouse_app::{
    Command,
    puzzles::{self, Puzzle, Theme},
    words,
};
use longhouse_engine::prover::{Goal, Problem};
use longhouse_rules::{Family, Move, Variant};

use crate::table::{Memory, Table};

/// The first of its kind that a newcomer loses rating by missing.
pub fn find(game: Variant, goal: Goal, moves: u8) -> &'static Puzzle {
    let mut fair = puzzles::all().iter().filter(|it| it.rating < 1_500);
    fair.find(|it| (it.game, it.goal, it.moves) == (game, goal, moves)).unwrap()
}

impl Table {
    pub fn at_puzzle(puzzle: &Puzzle) -> Self {
        Self::at(&format!("#puzzle={}", puzzle.id))
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        let id = puzzles::id_of(self.stage().game.start());
        puzzles::all().iter().find(|puzzle| puzzle.id == id).unwrap()
    }

    pub fn solve(&mut self) {
        for mv in self.puzzle().solution[self.stage().ply..].iter().step_by(2) {
            self.play(&mv.to_string());
            self.wait(1_000);
        }
    }

    /// Plays a wrong first move, and watches its refutation.
    pub fn blunder(&mut self) -> Move {
        let mut moves = self.stage().game.legal_moves().into_iter();
        let wrong = moves.find(|&mv| mv != self.puzzle().solution[0]).unwrap();
        self.play(&wrong.to_string());
        self.let_engine_work();
        (0..9).for_each(|_| self.wait(1_000));
        wrong
    }

    pub fn rating(&self) -> u16 {
        self.puzzle_view().rating.figure.replace(',', "").parse().unwrap()
    }

    pub fn puzzle_stats(&self) -> Vec<String> {
        let figures = words::puzzle_figures(&self.app.standing());
        figures.iter().map(|(name, figure)| format!("{name}: {figure}")).collect()
    }
}

#[test]
fn the_solution_of_every_kind_is_accepted_with_no_worker_and_raises_the_rating() {
    for puzzle in Theme::all().map(|theme| puzzles::all().iter().find(|it| it.themes[0] == theme)) {
        let mut table = Table::at_puzzle(puzzle.unwrap());
        let before = table.rating();
        table.solve();
        assert!(
            table.status().starts_with("Solved!") && table.status().contains("Theme: "),
            "{}",
            table.status()
        );
        assert!(table.rating() > before && table.request.is_none());
        assert_eq!(table.puzzle_stats()[1], "Solved at the first try: 1 of 1");
    }
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_counts_once_and_can_be_tried_again() {
    for (game, goal, moves, reason) in [
        (Variant::Copenhagen, Goal::Win, 2, " in "),
        (Variant::Brandubh, Goal::Hold, 2, "Play goes on"),
        (Variant::Destroy8, Goal::Gain, 2, "You can do better"),
        (Variant::Flip8, Goal::Win, 3, "Not that one"),
    ] {
        let mut table = Table::at_puzzle(find(game, goal, moves));
        let (before, wrong) = (table.rating(), table.blunder());
        let status = table.status();
        assert!(status.contains(&wrong.label()) && status.contains(reason), "{status}");
        assert!(table.stage().ply > 1 && table.rating() < before, "{status}");

        let after = table.rating();
        table.press(Command::TryAgain);
        table.solve();
        assert!(table.status().starts_with("Solved in the end."));
        assert_eq!((table.rating(), &table.puzzle_stats()[1][25..]), (after, "0 of 1"));
    }
}

#[test]
fn after_the_first_move_any_that_meets_the_goal_is_accepted() {
    let other_way = |puzzle: &'static Puzzle| {
        let game =
            puzzle.solved().filter(|_| puzzle.game == Variant::Brandubh && puzzle.moves == 3)?;
        let problem = Problem::new(*game.start(), puzzle.goal, puzzle.moves);
        let wins = |&mv: &Move| problem.is_met_after(&[puzzle.solution[0], puzzle.solution[1], mv]);
        let others =
            game.positions()[2].legal_moves().into_iter().filter(|&mv| mv != puzzle.solution[2]);
        Some((puzzle, others.into_iter().find(wins)?))
    };
    let (puzzle, other) = puzzles::all().iter().find_map(other_way).unwrap();
    let mut table = Table::at_puzzle(puzzle);
    for mv in [puzzle.solution[0], other] {
        table.play(&mv.to_string());
        table.let_engine_work();
        table.wait(1_000);
    }
    assert!(table.status().starts_with("Good so far. Win in one move."));
    table.press(Command::Reveal);
    table.wait(1_000);
    assert!(table.stage().game.outcome().is_some());
}

#[test]
fn a_hint_marks_the_piece_or_the_line_and_leaves_the_rating_alone_even_after_a_reload() {
    for game in [Variant::Brandubh, Variant::Flip8] {
        let mut table = Table::at_puzzle(find(game, Goal::Gain, 2));
        let (before, key) = (table.rating(), table.puzzle().solution[0]);
        table.press(Command::Hint);
        let board = table.stage().board;
        assert_eq!(board.marked, key.origin());
        assert_eq!(board.destinations.contains(&key.target()), key.origin().is_none());
        table.reload();
        table.solve();
        assert_eq!((table.rating(), &table.status()[..18]), (before, "Solved, with help."));
        assert_eq!(table.puzzle_stats(), [""; 0]);
    }
}

#[test]
fn a_reload_resumes_a_puzzle_or_a_lesson_and_counts_nothing_again() {
    let mut table = Table::at_puzzle(find(Variant::Brandubh, Goal::Win, 3));
    table.play(&table.puzzle().solution[0].to_string());
    table.reload();
    assert_eq!(table.stage().ply, 2);
    table.solve();
    let stored = table.store.snapshot();
    table.reload();
    assert!(table.status().starts_with("Solved!"));
    assert_eq!(table.store.snapshot(), stored);

    table.follow("#lesson=moving&step=1");
    table.reload();
    assert_eq!(table.heading(), "Moving · 2 of 2");
}

#[test]
fn next_keeps_to_the_chosen_board_or_theme_and_near_the_rating_without_repeating() {
    for (course, is_in) in [
        ("flip-10", (|it| it.game == Variant::Flip10) as fn(&Puzzle) -> bool),
        ("fort", |it| it.themes.contains(&Theme::Fort)),
        ("tafl", |it| it.game.family() == Family::Tafl && it.rating.abs_diff(700) < 250),
    ] {
        let (mut table, mut seen) = (Table::at(&format!("#puzzle=next&of={course}")), Vec::new());
        for _ in 0..20 {
            assert!(is_in(table.puzzle()) && !seen.contains(&table.puzzle()), "{course}");
            seen.push(table.puzzle());
            table.press(Command::Skip);
        }
        assert_eq!(table.puzzle_stats(), [""; 0]);
    }
}

#[test]
fn todays_puzzle_goes_by_the_local_date_and_the_family() {
    // The table's clock stands at noon.
    let todays = |seed, hours_east: i32, family| {
        let mut table = Table::on(&Memory::default(), seed);
        table.app.set_time_zone(60 * hours_east);
        table.follow(&format!("#puzzle=today&of={family}"));
        assert!(table.heading().starts_with("Daily puzzle"));
        table.puzzle()
    };
    assert_eq!(todays(1, -11, "tafl"), todays(2, 11, "tafl"));
    assert_ne!(todays(1, 0, "tafl"), todays(1, 13, "tafl"));
    assert_eq!(todays(1, 0, "ruinlink").game.family(), Family::RuinLink);
}

#[test]
fn todays_puzzle_stays_solved_until_tomorrow() {
    let mut table = Table::at("#puzzle=today");
    table.solve();
    for (hours, lead) in [(1, "Solved!"), (24, "to move.")] {
        table.wait(hours * 3_600_000);
        table.follow("#puzzle=today");
        assert!(table.status().contains(lead), "{}", table.status());
    }
}

#[test]
fn a_puzzle_s_link_opens_it_however_it_is_pasted_and_a_cut_one_says_so() {
    let puzzle = find(Variant::Flip8, Goal::Gain, 1);
    let fragment = Table::at_puzzle(puzzle).app.message().unwrap().fragment;
    let mut table = Table::new();
    table.follow(&fragment[..fragment.len() - 1]);
    assert!(table.notices().contains("cut short"));
    let text = format!("Try (https://example.org/{}).", fragment.to_uppercase());
    table.import(&text, None);
    assert_eq!((table.puzzle(), table.notices().as_str()), (puzzle, ""));
}

#[test]
fn a_win_by_a_fort_or_a_ring_is_explained_and_the_last_move_is_the_solver_s_own() {
    for (theme, words) in [(Theme::Fort, "A fort wins too"), (Theme::Ring, "A ring wins too")] {
        let puzzle = puzzles::all().iter().find(|it| it.goal == Goal::Win && it.themes[0] == theme);
        assert!(Table::at_puzzle(puzzle.unwrap()).status().contains(words));
    }
    let mut table = Table::at_puzzle(find(Variant::Flip8, Goal::Gain, 2));
    table.solve();
    assert!(table.status().starts_with("Solved! You played"), "{}", table.status());
}
