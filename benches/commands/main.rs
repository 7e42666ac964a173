//! Times every command and click through `Bot::handle` and the view, on an empty database and on a
//! large one. With `TEST_POSTGRES_URL` it does so on that server instead of SQLite.

mod crowds;
mod events;
mod population;
mod site;
mod tour;

use std::time::{Duration, Instant};

use nimbot::{Language, render};
use site::Site;
use tour::Timings;

const ROUNDS: i64 = 300;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let empty = Site::new("empty").await;
    let large = Site::new("large").await;
    population::fill(&large).await;
    events::add_schedules(&large).await;
    tour::prepare_long_games(&empty).await;
    tour::prepare_long_games(&large).await;

    // The two take turns, so that a slow moment of the machine hits both.
    let mut timings = [Timings::default(), Timings::default()];
    for round in 0..ROUNDS {
        for (site, timings) in [&empty, &large].into_iter().zip(&mut timings) {
            tour::tour(site, round, timings).await;
        }
    }
    for (site, timings) in [&empty, &large].into_iter().zip(&mut timings) {
        crowds::full_arena(site, timings).await;
    }
    let longest_waits =
        [events::quiz(&empty, 1, &mut timings[0]).await, events::quiz(&large, 50, &mut timings[1]).await];
    let [on_empty, on_large] = timings.map(Timings::medians);
    let a_move = on_large.iter().find(|(name, _)| *name == tour::MOVE).unwrap().1;
    println!(
        "\n| Median of {ROUNDS} | Empty, µs | Large, µs | Large ÷ empty | Large ÷ a move |\n|---|--:|--:|--:|--:|"
    );
    for ((name, empty), (_, large)) in on_empty.into_iter().zip(on_large) {
        let growth = large.div_duration_f64(empty);
        let moves = large.div_duration_f64(a_move);
        println!("| {name} | {} | {} | {growth:.1} | {moves:.1} |", empty.as_micros(), large.as_micros());
    }

    println!("\nThe quiz has 200 and 10,000 players. During a report, others waited up to {longest_waits:.1?}.");
    let [together, apart] = crowds::clicks_at_once(&large).await;
    println!("200 clicks at once took {together:.1?} in one channel, and {apart:.1?} in 200.");
    let (language, ratio) = slowest_language(&empty).await;
    println!("A board takes longest to render in {}: {ratio:.2} times as long as in English.", language.tag());
    let (took, slowest) = reset_while_others_play(&large).await;
    println!(
        "A reset of the large server took {took:.1?}. The slowest command elsewhere meanwhile took {slowest:.1?}."
    );
    empty.remove().await;
    large.remove().await;
}

async fn slowest_language(site: &Site) -> (Language, f64) {
    let mut boards = Vec::new();
    for (id, options) in (1..).zip(["piles:70", "classic", "sticks", "wild"]) {
        boards.push(site.user(id).in_server(3).say(&format!("start first:them private:true {options}")).await.reply);
    }
    let time = |language| {
        let once = |_| {
            let began = Instant::now();
            for board in &boards {
                std::hint::black_box(render(board, site.audience(language)));
            }
            began.elapsed()
        };
        (0..ROUNDS).map(once).min().unwrap()
    };
    let (took, language) =
        Language::all().map(|language| (time(language), language)).max_by_key(|&(took, _)| took).unwrap();
    (language, took.div_duration_f64(time(Language::ENGLISH)))
}

async fn reset_while_others_play(site: &Site) -> (Duration, Duration) {
    let began = Instant::now();
    let mut slowest = Duration::ZERO;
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
