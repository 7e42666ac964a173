//! One round of everything that a player or a moderator can do.

use std::time::Duration;

use crate::population::player;
use crate::site::{Answered, Site, User};

pub const MOVE: &str = "draw";
const LARGEST: &str = "1000 1000 1000 1000 1000 1000 1000 1000";

/// In the order first taken.
#[derive(Default)]
pub struct Timings(Vec<(&'static str, Vec<Duration>)>);

impl Timings {
    fn add(&mut self, name: &'static str, took: Duration) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, times)) => times.push(took),
            None => self.0.push((name, vec![took])),
        }
    }

    pub fn of(&mut self, name: &'static str, answered: Answered) -> Answered {
        self.add(name, answered.took);
        answered
    }

    pub fn medians(self) -> Vec<(&'static str, Duration)> {
        let median = |mut times: Vec<Duration>| {
            times.sort();
            times[times.len() / 2]
        };
        self.0.into_iter().map(|(name, times)| (name, median(times))).collect()
    }
}

pub async fn tour(site: &Site, round: i64, time: &mut Timings) {
    // A channel in which neither is playing.
    let channel = 500_000 + player(round);
    let [ann, bob] = [2 * round, 2 * round + 1].map(|index| site.user(player(index)).in_channel(channel));
    solo(ann, time).await;
    duel(ann, bob, time).await;
    sizes(ann, time).await;
    long_games(site, time).await;
    sprint(ann, time).await;
    lesson(ann, round, time).await;
    for (name, line) in [("quiz", "quiz"), ("quiz of the largest piles", &format!("quiz questions:15 piles:{LARGEST}"))]
    {
        let post = time.of(name, ann.say(line).await);
        ann.click(&ann.click(&ann.click(&post, "Results").await, "Close").await, "Confirm").await;
    }
    time.of("schedule", ann.say("/nim-admin schedule event:arena day:friday time:8pm zone:New York").await);
    let list = time.of("list schedules", ann.say("/nim-admin schedule").await);
    time.of("click Remove", ann.click(&list, "Remove").await);
    for (name, line) in [
        ("leaderboard, first page", "leaderboard"),
        ("leaderboard, last page and own rank", "leaderboard solo 99999"),
        ("leaderboard of duels, last page and own rank", "leaderboard duels 99999"),
        ("leaderboard of sprints, last page and own rank", "leaderboard sprint 99999"),
        ("league, last page and own rank", "leaderboard league 99999"),
        ("stats", "stats"),
        ("help", "help"),
    ] {
        time.of(name, ann.say(line).await);
    }
    time.of("click a page", ann.click(&ann.say("leaderboard duels").await, "Solo").await);
    let daily = time.of("daily", ann.say("daily").await);
    time.of("click a move in the daily", ann.click(&daily, "Take").await);

    bob.say("start").await;
    for name in ["void", "exclude", "include"] {
        time.of(name, ann.say(&format!("/nim-admin {name} {}", bob.id)).await);
    }
    bob.say("start").await;
    time.of("forget", bob.click(&bob.say("forget").await, "Confirm").await);
    time.add("idle clock sweep", site.sweep().await);
    time.add("open the database", site.open_again().await);
}

/// Plays the largest game one stone at a time to its halfway point, and resigns a second there.
pub async fn prepare_long_games(site: &Site) {
    for user in long_players(site) {
        user.say(&format!("start classic smart me max_take:1 piles:{LARGEST}")).await;
        for _ in 0..2000 {
            user.click(&user.say("board").await, "Take").await;
        }
    }
    long_players(site)[1].say("resign").await;
}

fn long_players(site: &Site) -> [User<'_>; 2] {
    [900_001, 900_002].map(|id| site.user(id))
}

async fn long_games(site: &Site, time: &mut Timings) {
    let [playing, finished] = long_players(site);
    time.of("the same, 4,000 moves in: hint", playing.say("hint").await);
    time.of("the same, 4,000 moves in: move", playing.click(&playing.say("board").await, "Take").await);
    time.of("the same, 4,000 moves in: review", finished.say("review").await);
}

async fn solo(ann: User<'_>, time: &mut Timings) {
    time.of("start", ann.say("start sticks smart").await);
    let board = time.of(MOVE, ann.say("draw 2").await);
    let board = time.of("click a move", ann.click(&board, "Take 2").await);
    time.of("click Rules", ann.click(&board, "Rules").await);
    for name in ["board", "rules", "hint"] {
        time.of(name, ann.say(name).await);
    }
    let last = time.of("solo result (resign)", ann.say("resign").await);
    time.of("review", ann.say("review").await);
    time.of("click Rematch", ann.click(&last, "Rematch").await);
    ann.say("resign").await;
}

async fn duel(ann: User<'_>, bob: User<'_>, time: &mut Timings) {
    let challenge = time.of("challenge", ann.say("challenge").await);
    time.of("click Decline", ann.click(&challenge, "Decline").await);
    let board = time.of("click Accept", bob.click(&ann.say("challenge").await, "Accept").await);
    let board = time.of("race: opening", ann.tap_best(&board).await);
    time.of("duel: move", bob.click(&board, "Take").await);
    time.of("duel result (resign)", bob.say("resign").await);
    // The race that takes longest to deal.
    time.of("click Accept, wild", bob.click(&ann.say("challenge variant:wild").await, "Accept").await);
    bob.say("resign").await;
}

async fn sprint(ann: User<'_>, time: &mut Timings) {
    let mut board = time.of("sprint", ann.say("sprint").await);
    for solved in 0..36 {
        let name = match solved {
            0..24 => "sprint: tap",
            _ => "sprint: tap, hardest deals",
        };
        board = time.of(name, ann.tap_right(&board).await);
    }
}

/// Takes one whole lesson, and the next in the next round.
async fn lesson(ann: User<'_>, round: i64, time: &mut Timings) {
    let lesson = nimbot::nim::Lesson::ALL.iter().cycle().nth(round.try_into().unwrap()).unwrap();
    let mut board = time.of("learn", ann.say(&format!("learn {}", <&str>::from(lesson))).await);
    while board.offers("Skip") {
        board = time.of("lesson: tap, finding", ann.tap_right(&board).await);
    }
    board = ann.click(&board, "Next").await;
    while !board.offers("Play") {
        board = time.of("lesson: tap, proving", ann.tap_right(&board).await);
    }
}

async fn sizes(ann: User<'_>, time: &mut Timings) {
    // The winning move is in the last pile, which the search reaches last.
    let slowest = "511 511 511 511 511 511 511 1000";
    let wild = format!("wild smart me takes:2 3 7 19 53 101 211 307 401 503 701 997 piles:{LARGEST}");
    let classic = |piles| format!("classic smart me piles:{piles}");
    for (options, [hint, draw, review]) in [
        (wild, ["largest wild: hint", "largest wild: draw", "largest wild: review"]),
        (classic("3 4 6"), ["3 small piles: hint", "3 small piles: draw", "3 small piles: review"]),
        (classic(slowest), ["longest search: hint", "longest search: draw", "longest search: review"]),
        (classic(LARGEST), ["8 piles of 1,000: hint", "8 piles of 1,000: draw", "8 piles of 1,000: review"]),
    ] {
        ann.say(&format!("start {options}")).await;
        time.of(hint, ann.click(&ann.say("hint").await, "Show").await);
        time.of(draw, ann.say("draw 2 1").await);
        ann.say("resign").await;
        time.of(review, ann.say("review").await);
    }
}
