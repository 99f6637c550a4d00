//! An order for functions in which gzip, which looks back only 32 kB, finds more repeats.

use std::collections::BTreeMap;

/// The length of the runs of bytes by which functions are compared.
const RUN: usize = 6;
/// A run that more functions have is always within reach.
const MOST_SHARERS: usize = 200;
/// Over so many bytes, a function's pull on those like it falls by half.
const HALF_LIFE: f32 = 6000.0;

/// Begins with the first, and goes on with whichever is most like those just placed.
pub fn by_likeness(functions: &[&[u8]]) -> Vec<usize> {
    let sharers = sharers_of_runs(functions);
    let mut shared_runs = vec![Vec::new(); functions.len()];
    for run in sharers.values().filter(|run| (2..=MOST_SHARERS).contains(&run.len())) {
        run.iter().for_each(|&function| shared_runs[function].push(run));
    }

    let mut pulls = vec![0.0; functions.len()];
    let mut unplaced: Vec<_> = (0..functions.len()).rev().collect();
    let mut order = Vec::new();
    loop {
        let pull =
            |place: &usize| pulls[unplaced[*place]] / functions[unplaced[*place]].len() as f32;
        let best = (0..unplaced.len()).max_by(|one, other| pull(one).total_cmp(&pull(other)));
        let Some(next) = best.map(|place| unplaced.remove(place)) else { return order };
        order.push(next);
        let fading = HALF_LIFE / (HALF_LIFE + functions[next].len() as f32);
        pulls.iter_mut().for_each(|pull| *pull *= fading);
        for run in &shared_runs[next] {
            run.iter().for_each(|&function| pulls[function] += 1.0 / run.len() as f32);
        }
    }
}

fn sharers_of_runs<'a>(functions: &[&'a [u8]]) -> BTreeMap<&'a [u8], Vec<usize>> {
    let mut sharers = BTreeMap::<_, Vec<_>>::new();
    for (index, function) in functions.iter().enumerate() {
        for run in function.windows(RUN) {
            let earlier = sharers.entry(run).or_default();
            if earlier.last() != Some(&index) {
                earlier.push(index);
            }
        }
    }
    sharers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_functions_become_neighbours_and_none_is_lost() {
        let functions = ["the attackers win", "a full board", "?", "attackers lose", "full boards"];
        assert_eq!(by_likeness(&functions.map(str::as_bytes)), [0, 3, 1, 4, 2]);
    }
}
