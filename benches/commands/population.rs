//! The large database: a fiftieth of it is really played, and the rest is copies of that.

use futures_util::future::join_all;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::site::{Site, User};

pub const PLAYERS: i64 = 2000;
const FINISHED_GAMES: usize = 20_000;
const COPIES: i64 = 50;
/// Between an id and its next copy. The bot's own ids, on a clock that stands still, span 2^20.
pub const STRIDE: i64 = 1 << 21;

/// One of the large server's players, and another for every `index` up to their number.
pub fn player(index: i64) -> i64 {
    let scattered = index * 7919 % (PLAYERS * COPIES);
    scattered % PLAYERS + 1 + scattered / PLAYERS * STRIDE
}

pub async fn fill(site: &Site) {
    eprintln!("building 1,000,000 finished games, 100,000 live games and 100,000 ranked players and sprinters");
    crate::events::fill_the_league(site).await;
    // Everyone plays once and a few play a lot, which makes both long ties and many ranks.
    let mut rng = SmallRng::seed_from_u64(2);
    let regular = |rng: &mut SmallRng| 1 + rng.random_range(0..PLAYERS / 2).pow(2) / (PLAYERS / 2);
    let mut games: Vec<(i64, i64)> = (1..=PLAYERS).map(|id| (id, id)).collect();
    games.resize_with(FINISHED_GAMES, || {
        let host = regular(&mut rng);
        (host, if rng.random_bool(0.4) { regular(&mut rng) } else { host })
    });
    for games in games.chunks(200) {
        join_all(games.iter().zip(1..).map(|(&(host, rival), channel)| {
            let [host, rival] = [host, rival].map(|id| site.user(id).in_channel(channel));
            play(host, rival, SmallRng::from_rng(&mut rng))
        }))
        .await;
    }
    join_all((1..=PLAYERS).map(async |id| site.user(id).say("start").await)).await;
    join_all((1..=PLAYERS).map(|id| sprint(site.user(id)))).await;
    join_all((1..=PLAYERS).map(async |id| site.user(id).say("learn").await)).await;
    multiply(site).await;
}

async fn play(host: User<'_>, rival: User<'_>, mut rng: SmallRng) {
    if host.id != rival.id {
        rival.click(&host.say("challenge").await, "Accept").await;
        (if rng.random_bool(0.5) { host } else { rival }).say("resign").await;
        return;
    }
    let variant = ["marbles", "sticks", "classic", "wythoff", "fibonacci", "wild"].choose(&mut rng).unwrap();
    let mut board = host.say(&format!("start {variant}")).await;
    let knows_how = rng.random_bool(0.5);
    while board.offers("Take") {
        board = if knows_how { host.tap_best(&board).await } else { host.click(&board, "Take").await };
    }
}

async fn sprint(user: User<'_>) {
    let mut board = user.say("sprint").await;
    for _ in 0..=user.id % 7 * (user.id % 5) {
        board = user.tap_right(&board).await;
    }
}

async fn multiply(site: &Site) {
    let shifts: Vec<String> = (1..COPIES).map(|copy| format!("({})", copy * STRIDE)).collect();
    for (table, columns) in [
        ("courses", "player + s, passed, details"),
        ("sessions", "id + s, version, written_at"),
        ("alarms", "session + s, player + s, server, due_at"),
        ("sprints", "id + s, player + s, ends_at, details"),
        (
            "games",
            "id + s, server, channel + s, host + s, host_name, rival + s, rival_name, is_duel, details, moves,
             deadline, finished_at, has_result, message",
        ),
        ("scores", "server, player + s, contest, period, score"),
        ("occupants", "channel + s, player + s, game + s"),
        ("standings", "server, player + s, name, excluded, record, opponents, dueled_on, is_away"),
        ("pairs", "server, low + s, high + s, day, begun, finished"),
    ] {
        let shifts = format!("(SELECT column1 AS s FROM (VALUES {}) AS list) AS shifts", shifts.join(","));
        site.execute(&format!("INSERT INTO {table} SELECT {columns} FROM {shifts} CROSS JOIN {table}")).await;
    }
    site.execute(&format!("UPDATE score_counts SET players = players * {COPIES}")).await;
    site.last_request.set(COPIES * STRIDE);
    site.settle().await;
}
