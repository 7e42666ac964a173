//! Random commands, clicks, moderation, clock ticks, outages and restarts, on two processes at once.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;
use nimbot::{Command, Control};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Chat, Database, Message, game_of};

const NAMES: [&str; 4] = ["Ann", "Bob", "Eve", "Dan"];
const LINES: [&str; 23] = [
    "start sticks",
    "start piles:2 3",
    "start fibonacci",
    "challenge",
    "resign",
    "challenge variant:wythoff",
    "challenge opponent:Ann",
    "draw 1",
    "draw 3",
    "draw 9",
    "draw 2 2",
    "hint",
    "board",
    "resign",
    "leaderboard duels",
    "challenge blitz:true",
    "sprint",
    "daily",
    "forget",
    "/nim-admin void Dan",
    "/nim-admin exclude Eve",
    "/nim-admin include Eve",
    "/nim-admin reset",
];

/// What the players have been shown so far.
#[derive(Default)]
struct Seen {
    /// Each with its channel.
    controls: Vec<(i64, Control)>,
    moves: BTreeMap<i64, Vec<String>>,
    results: BTreeMap<i64, String>,
    /// When each began and ended.
    outages: Vec<(i64, i64)>,
}

impl Seen {
    fn note(&mut self, channel: i64, message: &Message) {
        self.controls.extend(message.controls.iter().rev().take(5).map(|&(_, control)| (channel, control)));
        for notice in &message.notices {
            self.note(channel, notice);
        }
        let Some(game) = game_of!(message).filter(|game| game.purpose.daily().is_none()) else { return };
        if let (Some(end), true) = (game.end, message.text.contains("ran out")) {
            let turn = if game.setup.is_blitz { 30_000 } else { 60_000 };
            let is_clear = |&(began, ended): &(i64, i64)| end.at.0 <= began || end.at.0 >= ended + turn;
            assert!(self.outages.iter().all(is_clear), "{game:?} ended on time, given {:?}", self.outages);
        }
        game.moves().iter().fold(game.opening(), |position, &take| {
            assert!(position.takes().any(|legal| legal == take), "an illegal move in {game:?}");
            position.after(take)
        });
        let moves: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
        let known = self.moves.entry(game.id.0).or_default();
        assert!(moves.starts_with(known) || known.starts_with(&moves), "{known:?} became {moves:?}");
        if moves.len() > known.len() {
            *known = moves;
        }
        if let Some(end) = game.end {
            assert_eq!(*self.results.entry(game.id.0).or_insert(format!("{end:?}")), format!("{end:?}"));
        }
    }

    fn next_command(&self, rng: &mut SmallRng, erases: bool) -> (i64, Command) {
        let recent = &self.controls[self.controls.len().saturating_sub(15)..];
        // Left to chance, few challenges would be accepted before they lapse.
        let offer = self.controls.iter().rfind(|(_, control)| matches!(control, Control::Accept(_)));
        match offer.filter(|_| rng.random_bool(0.4)).or_else(|| recent.choose(rng)) {
            Some((_, Control::Forget | Control::Reset)) if !erases => (1, Command::Board),
            Some(&(channel, control)) if rng.random_bool(0.6) => (channel, Command::Click(control)),
            _ => (rng.random_range(1..=2), crate::support::User::command(LINES.choose(rng).unwrap())),
        }
    }
}

/// Returns the number of ranked duels.
async fn play_at_random(run: u64) -> u64 {
    // Forget and reset erase games and records, which can then no longer be compared.
    let erases = run.is_multiple_of(2);
    let limits = [("NIMBOT_DUEL_TURN_LIMIT", "1m"), ("NIMBOT_SOLO_TURN_LIMIT", "2m"), ("NIMBOT_CHALLENGE_LIMIT", "1m")];
    let first = Chat::on(Database::new().await, &limits).await;
    let mut chats = [first.another_process().await, first];
    let mut seen = Seen::default();
    let mut rng = SmallRng::seed_from_u64(run);
    for _ in 0..200 {
        if rng.random_bool(0.03) {
            chats[rng.random_range(0..2)] = chats[0].another_process().await;
        }
        if rng.random_bool(0.04) {
            let began = chats[0].bot.now().steady;
            let length = ["1s", "20s", "2m"].choose(&mut rng).unwrap();
            chats[1].bot.uptime().disconnected(0, began);
            chats[0].outage(length).await;
            let ended = chats[1].bot.now().steady;
            chats[1].bot.uptime().connected(0, 1, ended);
            seen.outages.push((began.0, ended.0));
        }
        let acts = (0..3).map(|_| {
            let (channel, command) = seen.next_command(&mut rng, erases);
            let [user] = chats.choose(&mut rng).unwrap().users([NAMES.choose(&mut rng).unwrap()]);
            async move { (channel, user.at(1, channel).as_moderator().send(command).await) }
        });
        let acts = join_all(acts.collect::<Vec<_>>());
        let tick = chats.choose(&mut rng).unwrap().wait(["0s", "0s", "5s", "25s"].choose(&mut rng).unwrap());
        let (answers, notices) = tokio::join!(acts, tick);
        for (channel, message) in answers.into_iter().chain(notices.into_iter().map(|notice| (1, notice))) {
            seen.note(channel, &message);
        }
        assert_one_game_each(chats[0].database()).await;
    }
    for (id, moves) in &seen.moves {
        let stored = chats[0].database().rows(&format!("SELECT moves FROM games WHERE id = {id}")).await;
        assert!(stored == [moves.join(" ")] || erases && stored.is_empty(), "{stored:?} after {moves:?}");
    }
    assert_counts_match_standings(chats[0].database()).await;
    if erases {
        return 0;
    }
    assert_records_match_games(chats[0].database()).await
}

async fn assert_one_game_each(database: &Database) {
    let playing = database
        .rows(
            "SELECT channel, host, id FROM games WHERE finished_at IS NULL
             UNION ALL SELECT channel, rival, id FROM games WHERE finished_at IS NULL AND is_duel = 1
             UNION ALL SELECT channel, player, game FROM occupants",
        )
        .await;
    // Each player appears once by their game and once by their seat, which is unique.
    assert_eq!(playing.len(), 2 * playing.iter().collect::<BTreeSet<_>>().len(), "{playing:?}");
}

async fn assert_records_match_games(database: &Database) -> u64 {
    let json = async |sql| -> Vec<Value> {
        database.rows(sql).await.iter().map(|row| serde_json::from_str(row).unwrap()).collect()
    };
    let records = json("SELECT record FROM standings").await;
    let games = json("SELECT details FROM games").await;
    let total = |kind, count| records.iter().map(|record| record[kind]["run"][count].as_u64().unwrap()).sum::<u64>();
    let ranked = |is_duel| {
        let has_result = |game: &&Value| game["setup"]["practice"].is_null() && !game["end"]["winner"].is_null();
        games.iter().filter(has_result).filter(|game| game["level"].is_null() == is_duel).count() as u64
    };
    assert_eq!([total("duels", "won"), total("duels", "lost")], [ranked(true); 2]);
    assert_eq!(total("solo", "won") + total("solo", "lost"), ranked(false));
    ranked(true)
}

async fn assert_counts_match_standings(database: &Database) {
    let counts =
        "SELECT server, contest, period, score, players FROM score_counts WHERE players <> 0 ORDER BY 1, 2, 3, 4";
    let players = "SELECT server, contest, period, score, COUNT(*) FROM scores GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4";
    assert_eq!(database.rows(counts).await, database.rows(players).await);
    let strays = "SELECT player FROM scores WHERE (server, player) NOT IN (SELECT server, player FROM standings WHERE excluded = 0)";
    assert_eq!(database.rows(strays).await, [""; 0]);
    let miscounted = "SELECT player FROM standings WHERE opponents <> (SELECT COUNT(*) FROM pairs
        WHERE finished > 0 AND (low = standings.player OR high = standings.player))";
    assert_eq!(database.rows(miscounted).await, [""; 0]);
}

#[tokio::test]
async fn any_interleaving_keeps_the_invariants() {
    let duels: u64 = join_all((0..6).map(play_at_random)).await.iter().sum();
    assert!(duels >= 4, "only {duels} duels, which proves little");
}
