//! Whole arenas at random: joins, leaves, taps, ticks and restarts, on two processes.

use std::collections::{BTreeSet, HashSet};

use futures_util::future::join_all;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Chat, Evening, User};

const NAMES: [&str; 7] = ["Ann", "Bob", "Eve", "Dan", "Fay", "Gus", "Hal"];

/// Returns whether that was asking for a game.
async fn act(arena: &Evening, user: &User<'_>, rng: &mut SmallRng) -> bool {
    let seat = arena.known_seat(user).filter(|_| rng.random_bool(0.95));
    let Some((seat, (label, control))) = seat.as_ref().and_then(|seat| Some((seat, seat.controls.choose(rng)?))) else {
        arena.join(user).await;
        return true;
    };
    let answer = arena
        .see(user.tap(if seat.offers_moves() && rng.random_bool(0.7) { seat.a_move(true) } else { *control }).await);
    if answer.offers("Confirm") {
        arena.see(user.click(&answer, "Confirm").await);
    }
    ["Next game", "Ready"].contains(&label.as_str())
}

/// Returns the number of games.
async fn evening(seed: u64) -> usize {
    let first = Chat::new().await;
    let mut rng = SmallRng::seed_from_u64(seed);
    let arena = Evening::open(&first.users(["Mod"])[0], "mixed minutes:6").await;
    let mut chats = [first.another_process().await, first];
    let mut have_asked = HashSet::new();
    let mut games = BTreeSet::new();
    for _ in 0..2000 {
        if rng.random_bool(0.01) {
            chats[rng.random_range(0..2)] = chats[0].another_process().await;
        }
        let chat = chats.choose(&mut rng).unwrap();
        let [user] = chat.users([NAMES.choose(&mut rng).unwrap()]);
        if rng.random_bool(0.15) {
            arena.see_all(chat.wait(["1s", "3s", "8s", "22s"].choose(&mut rng).unwrap()).await);
        } else if act(&arena, &user, &mut rng).await {
            have_asked.insert(user.id().to_string());
        }
        let running = chat.database().rows("SELECT id, host, rival FROM games WHERE finished_at IS NULL").await;
        let players: Vec<&str> = running.iter().flat_map(|game| game.split('|').skip(1)).collect();
        assert_eq!(players.len(), players.iter().collect::<HashSet<_>>().len(), "somebody is in two games");
        for new in running.iter().filter(|game| games.insert((*game).clone())) {
            assert!(new.split('|').skip(1).all(|player| have_asked.contains(player)), "somebody was paired unasked");
        }
        have_asked.retain(|player| !players.contains(&player.as_str()));
        if !arena.podiums.borrow().is_empty() {
            break;
        }
    }
    arena.see_all([chats[0].wait("1h").await, chats[1].wait("1h").await].concat());
    assert_eq!(arena.podiums.borrow().len(), 1, "it ends once");

    let entrants = chats[0].database().rows("SELECT details FROM entrants").await;
    let total = |count| {
        entrants.iter().map(|row| serde_json::from_str::<Value>(row).unwrap()[count].as_u64().unwrap()).sum::<u64>()
    };
    let decided = chats[0].database().rows("SELECT id FROM games WHERE has_result = 1").await.len();
    assert_eq!([total("won"), total("lost")], [decided as u64; 2]);
    decided
}

#[tokio::test]
async fn every_arena_keeps_its_invariants_and_ends() {
    let games: usize = join_all((0..4).map(evening)).await.iter().sum();
    assert!(games >= 30, "only {games} games, which proves little");
}
