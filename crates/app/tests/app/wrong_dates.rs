//! A device whose date was once a year ahead.

use longhouse_app::{Command, Millis};

use crate::table::{AGAINST_COMPUTER, Table};

const YEAR: Millis = 365 * 24 * 3_600_000;

#[test]
fn games_and_results_stay_in_the_order_in_which_they_were_played() {
    let [right, wrong] = [0, YEAR].map(|error| {
        let mut table = Table::new();
        table.wait(error);
        table.follow(AGAINST_COMPUTER);
        table.play("d2c2");
        table.press(Command::Resign);
        table.now -= error;
        table.reload();
        table.win();
        table.win();
        table.follow("#game=flip-8&moves=a1");
        table.reload();
        let stats = table.app.stats();
        assert!(stats.history.iter().all(|&(at, _)| at <= table.now));
        (table.listed(), stats.total, stats.boards[0].rating.now())
    });
    assert_eq!(right.0, ["1 move", "Won", "Won", "Lost"]);
    assert_eq!(wrong, right);
}
