//! Times every command and click through `Bot::handle` and the view, on an empty database and on a
//! large one. With `TEST_POSTGRES_URL` it does so on that server instead of SQLite.

mod population;
mod site;
mod tour;

use std::time::{Duration, Instant};

use site::Site;
use tour::Timings;

const ROUNDS: i64 = 300;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (empty, large) = (Site::new("empty").await, Site::new("large").await);
    population::fill(&large).await;
    tour::prepare_long_games(&empty).await;
    tour::prepare_long_games(&large).await;

    // The two take turns, so that a slow moment of the machine hits both.
    let mut timings = [Timings::default(), Timings::default()];
    for round in 0..ROUNDS {
        for (site, timings) in [&empty, &large].into_iter().zip(&mut timings) {
            tour::tour(site, round, timings).await;
        }
    }
    let [on_empty, on_large] = timings.map(Timings::medians);
    let a_move = on_large.iter().find(|(name, _)| *name == tour::MOVE).unwrap().1;
    println!(
        "\n| Median of {ROUNDS} | Empty, µs | Large, µs | Large ÷ empty | Large ÷ a move |\n|---|--:|--:|--:|--:|"
    );
    for ((name, empty), (_, large)) in on_empty.into_iter().zip(on_large) {
        let (growth, moves) = (large.div_duration_f64(empty), large.div_duration_f64(a_move));
        println!("| {name} | {} | {} | {growth:.1} | {moves:.1} |", empty.as_micros(), large.as_micros());
    }

    let (took, slowest) = reset_while_others_play(&large).await;
    println!(
        "\nA reset of the large server took {took:.1?}. The slowest command elsewhere meanwhile took {slowest:.1?}."
    );
    empty.remove().await;
    large.remove().await;
}

async fn reset_while_others_play(site: &Site) -> (Duration, Duration) {
    let (began, mut slowest) = (Instant::now(), Duration::ZERO);
    let elsewhere = site.user(1).in_server(2);
    let playing = async {
        for line in ["start sticks", "draw 1", "resign"].into_iter().cycle() {
            slowest = slowest.max(elsewhere.say(line).await.took);
        }
    };
    let moderator = site.user(2);
    let question = moderator.say("/nim-admin reset").await;
    tokio::select! {
        _ = moderator.click(&question, "Confirm") => {}
        () = playing => {}
    }
    (began.elapsed(), slowest)
}
