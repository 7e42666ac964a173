//! Many players in one channel.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::site::{Site, User};
use crate::tour::Timings;

const PLAYERS: i64 = 200;

/// Each pair plays a little, and then everyone is paired afresh.
pub async fn full_arena(site: &Site, time: &mut Timings) {
    let players: Vec<User> = (1..=PLAYERS).map(|id| site.user(id).in_channel(800_000)).collect();
    let arena = time.of("arena", players[0].say("arena").await);
    for round in 0..3 {
        let mut order = players.clone();
        order.rotate_left(round % 2);
        let mut seats = Vec::new();
        for pair in order.chunks(2) {
            time.of("arena of 200: Play, then waiting", pair[0].click(&arena, "Play").await);
            seats.push(time.of("arena of 200: Play, and a pairing", pair[1].click(&arena, "Play").await));
        }
        for (pair, seat) in order.chunks(2).zip(&seats) {
            time.of("arena of 200: move", pair[1].tap_best(seat).await);
        }
        for pair in order.chunks(2) {
            time.of("arena of 200: result", pair[0].say("resign").await);
        }
    }
}

/// In one channel, and in as many channels as players. Each is the median of nine.
pub async fn clicks_at_once(site: &Site) -> [Duration; 2] {
    let mut medians = [Duration::ZERO; 2];
    for (spread, median) in (0..).zip(&mut medians) {
        let players: Vec<User> = (1..=PLAYERS).map(|id| site.user(id).in_channel(810_000 + spread * id)).collect();
        let mut boards = join_all(players.iter().map(|player| player.say("start sticks smart me piles:1000"))).await;
        let mut times = Vec::new();
        for _ in 0..9 {
            let began = Instant::now();
            boards = join_all(players.iter().zip(&boards).map(|(player, board)| player.click(board, "Take"))).await;
            times.push(began.elapsed());
        }
        times.sort();
        *median = times[4];
    }
    medians
}
