//! Whom to pair in an arena.

use std::time::Duration;

use super::{Activity, Entrant};
use crate::model::Timestamp;

/// A pair waits this long after another pair's game, or four players would never change partners.
const PAUSE_FOR_NEW_PARTNERS: Duration = Duration::from_secs(15);

/// The longest waiting with the nearest in wins, and so on down the queue.
pub fn pairs(entrants: &[Entrant], now: Timestamp) -> Vec<[&Entrant; 2]> {
    let mut queue = queue(entrants);
    if let [first, second] = queue[..]
        && rematch_time(entrants).is_some_and(|time| time <= now)
    {
        return vec![[first, second]];
    }
    let mut pairs = Vec::new();
    while !queue.is_empty() {
        let first = queue.remove(0);
        let strangers = (0..queue.len()).filter(|&index| !have_just_met(first, queue[index]));
        if let Some(nearest) = strangers.min_by_key(|&index| queue[index].won.abs_diff(first.won)) {
            pairs.push([first, queue.remove(nearest)]);
        }
    }
    pairs
}

/// When the only two in the queue may play each other, though they have just done so.
/// `None` while somebody else is waiting or playing.
pub fn rematch_time(entrants: &[Entrant]) -> Option<Timestamp> {
    let [first, second] = queue(entrants)[..] else { return None };
    let mut others = entrants.iter().filter(|other| ![first.number, second.number].contains(&other.number));
    others.try_fold(Timestamp::default(), |time, other| {
        let pause_ends = other.last_game.map_or(time, |(_, ended)| ended + PAUSE_FOR_NEW_PARTNERS);
        (other.activity == Activity::Resting).then_some(time.max(pause_ends))
    })
}

/// Longest waiting first. Whoever has been called is left out until they answer.
fn queue(entrants: &[Entrant]) -> Vec<&Entrant> {
    let since =
        |entrant: &Entrant| if let Activity::Waiting { since, .. } = entrant.activity { Some(since) } else { None };
    let mut queue: Vec<&Entrant> = entrants.iter().filter(|entrant| since(entrant).is_some()).collect();
    queue.sort_by_key(|entrant| since(entrant));
    queue
}

fn have_just_met(one: &Entrant, other: &Entrant) -> bool {
    let last_met = |one: &Entrant, other: &Entrant| one.last_game.is_some_and(|(number, _)| number == other.number);
    last_met(one, other) || last_met(other, one)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{GameId, Language, Player};

    /// The lower the number, the longer they have waited.
    fn waiting(number: u32, won: u32, last_opponent: Option<u32>) -> Entrant {
        let since = Timestamp(number.into());
        Entrant {
            activity: Activity::Waiting { since, acted_at: since },
            won,
            last_game: last_opponent.map(|number| (number, Timestamp(0))),
            ..Entrant::new(Player::new(number.into(), "Ann"), Language::ENGLISH, number)
        }
    }

    fn numbers(entrants: &[Entrant], millis: i64) -> Vec<[u32; 2]> {
        pairs(entrants, Timestamp(millis)).iter().map(|pair| pair.map(|entrant| entrant.number)).collect()
    }

    #[test]
    fn the_longest_waiting_meets_the_nearest_in_wins_but_not_their_last_opponent() {
        let queue = [
            waiting(5, 0, None),
            waiting(1, 3, Some(2)),
            waiting(2, 3, Some(1)),
            waiting(3, 0, None),
            waiting(4, 2, None),
        ];
        assert_eq!(numbers(&queue, 0), [[1, 4], [2, 3]]);
    }

    #[test]
    fn a_pair_meets_again_only_when_nobody_else_is_about_to_be_free() {
        let with_third = |activity, millis| {
            let third = Entrant { activity, ..waiting(3, 0, Some(4)) };
            numbers(&[waiting(1, 1, Some(2)), waiting(2, 0, Some(1)), third], millis).len()
        };
        let called = Activity::Called { since: Timestamp(0), at: Timestamp(0) };
        assert_eq!([with_third(Activity::Playing(GameId(1)), 99_000), with_third(called, 99_000)], [0, 0]);
        assert_eq!([with_third(Activity::Resting, 14_999), with_third(Activity::Resting, 15_000)], [0, 1]);
    }
}
