//! A crowded quiz, the league, and many schedules.

use std::time::Duration;

use futures_util::future::join_all;

use crate::population::{PLAYERS, STRIDE};
use crate::site::{Answered, Site, User};
use crate::tour::Timings;

const REAL_PLAYERS: i64 = 200;
const QUESTIONS: i64 = 15;

/// Some players always tap the first button, so that marks differ.
async fn play(user: User<'_>, post: &Answered) {
    let mut board = user.click(post, "Play").await;
    for question in 0.. {
        if !board.offers("Take") {
            break;
        }
        board = if user.id % 16 > question { user.tap_right(&board).await } else { user.click(&board, "Take").await };
    }
}

/// Everybody finishes a scheduled quiz, and so joins the league.
pub async fn fill_the_league(site: &Site) {
    let moderator = site.user(1);
    moderator.say("/nim-admin schedule event:quiz day:daily time:13:00 zone:UTC").await;
    let post = site.wait(1).await;
    join_all((1..=PLAYERS).map(|id| play(site.user(id).in_channel(1), &post))).await;
    moderator.click(&moderator.say("/nim-admin schedule").await, "Remove").await;
    eprintln!("closing a scheduled quiz of {PLAYERS} took {:.1?}", site.wait(24).await.took);
}

pub async fn add_schedules(site: &Site) {
    site.user(1).in_server(4).say("/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin").await;
    site.execute(
        "INSERT INTO schedules WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 9999)
         SELECT id + n, server + n, channel + n, details, next_at + n FROM schedules, copies",
    )
    .await;
}

/// Times a quiz that has this many copies of each real player. Returns the longest that a report kept another waiting.
pub async fn quiz(site: &Site, copies: i64, time: &mut Timings) -> Duration {
    let user = |id| site.user(id).in_channel(820_000);
    let setter = user(PLAYERS);
    let post = setter.say(&format!("quiz questions:{QUESTIONS} difficulty:medium")).await;
    join_all((1..=REAL_PLAYERS).map(|id| play(user(id), &post))).await;
    for shift in (1..copies).map(|copy| copy * STRIDE) {
        site.execute(&format!(
            "INSERT INTO tries SELECT quiz, player + {shift}, name, answers, millis, asked_at, has_read_the_report,
             is_finished, score - {shift} % 251 FROM tries JOIN quizzes ON id = quiz WHERE finished_at IS NULL AND player <= {REAL_PLAYERS}"
        ))
        .await;
    }
    site.settle().await;
    for player in (1..=40).map(|id| user(REAL_PLAYERS + id)) {
        let mut board = time.of("quiz: Play", player.click(&post, "Play").await);
        for _ in 0..QUESTIONS {
            board = time.of("quiz: answer", player.click(&board, "Take").await);
        }
        time.of("quiz: first page and own rank", player.click(&post, "Results").await);
        time.of("quiz: last page and own rank", user(15).turn_to(&post, 9999).await);
    }
    let mut longest_wait = Duration::ZERO;
    for _ in 0..9 {
        let others = async {
            loop {
                longest_wait = longest_wait.max(user(1).say("rules").await.took);
            }
        };
        tokio::select! {
            report = setter.click(&post, "Results") => drop(time.of("quiz: report and file", report)),
            () = others => {}
        }
    }
    longest_wait
}
