//! What goes wrong between an event and its answer.

use std::sync::Arc;
use std::time::Duration;

use nimbot::{Application, Bot, Config, Dice, Timestamp};
use serde_json::json;
use sqlx::Connection;
use tokio_util::sync::CancellationToken;

use crate::support::{Database, Discord, Interaction, Nimbot, TOKEN, assert_contains, running};

#[tokio::test]
async fn kill_9_under_load_loses_no_move_that_was_shown() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let start = || Interaction::slash("start", &json!({"variant": "sticks", "piles": "1000", "max_take": 1}));
    let mut waiting: Vec<_> = (1..=40).map(|channel| start().at(1, channel)).collect();
    for interaction in &waiting {
        discord.send(interaction);
    }
    let pile = |text: &str| text.split("**").find_map(|part| part.parse::<u32>().ok()).expect(text);
    let mut shown = [1000; 40];
    let mut note = |waiting: &[Interaction], call| {
        let index = waiting.iter().position(|interaction| interaction.is_answered_by(&call)).unwrap();
        shown[index] = pile(call.text());
        index
    };
    for _ in 0..400 {
        let index = note(&waiting, discord.call().await);
        waiting[index] = Interaction::draw(1).at(1, index as u64 + 1);
        discord.send(&waiting[index]);
    }
    nimbot.signal("KILL").await;
    nimbot.exit().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    for call in discord.unread_calls() {
        note(&waiting, call);
    }
    for (channel, shown) in (1..).zip(shown) {
        let stored = pile(discord.ask(Interaction::bare("board").at(1, channel)).await.text());
        assert!([shown, shown - 2].contains(&stored), "{shown} was shown, and {stored} stored");
    }
}

#[tokio::test]
async fn a_signal_lets_the_move_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        let (mut discord, database, mut nimbot) = running(&[]).await;
        let lock = database.lock().await;
        discord.send(&Interaction::start());
        discord.ask(Interaction::bare("help")).await;
        nimbot.signal(signal).await;
        nimbot.logged("stopping").await;
        lock.close().await.unwrap();
        nimbot.exit().await.ends(0, r#"command="start" outcome="ok""#);
        discord.unread_calls().last().unwrap().says("**21** sticks left");
    }
}

#[tokio::test]
async fn a_repeated_event_acts_once() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    discord.ask(Interaction::start()).await;
    let draw = Interaction::draw(2);
    discord.send(&draw);
    discord.ask(draw).await;
    nimbot.logged("repeated").await;
    discord.ask(Interaction::bare("board")).await.says("**16** sticks left");
}

#[tokio::test]
async fn a_5xx_or_429_is_retried_after_the_time_that_it_names() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    discord.script().failures.extend([(502, json!("Bad Gateway")), (429, json!({"retry_after": 0.5}))]);
    let tries = [discord.ask(Interaction::start()).await, discord.call().await, discord.call().await];
    assert!(tries.iter().all(|call| call.body == tries[0].body));
    assert!(tries[2].at >= tries[1].at + Duration::from_millis(500));
}

#[tokio::test]
async fn what_cannot_succeed_is_not_retried() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    for (status, code, retry_after) in [(404, 10062, 0), (400, 40060, 0), (429, 1, 60)] {
        discord.script().failures.push_back((status, json!({"code": code, "retry_after": retry_after})));
        discord.ask(Interaction::bare("help")).await;
        nimbot.logged(&format!("(code {code})")).await;
    }
    assert!(discord.unread_calls().is_empty());
}

#[tokio::test]
async fn a_request_that_hangs_times_out_and_holds_up_nobody() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    discord.script().hangs_on_next_call = true;
    discord.ask(Interaction::start()).await;
    discord.ask(Interaction::draw(2)).await.says("**16** sticks left");
    assert_contains(&nimbot.logged("undelivered").await, "timed out");
}

#[tokio::test]
async fn a_locked_database_defers_and_the_answer_keeps_its_visibility() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    discord.ask(Interaction::start().at(1, 2)).await;
    let lock = database.lock().await;
    // The second waits for the first's channel, and is then refused.
    let (draw, mistake) = (Interaction::draw(2).at(1, 2), Interaction::start().at(1, 2));
    let click = Interaction::click(&board, "Take 2");
    let mut calls = Vec::new();
    for interaction in [&draw, &mistake, &click] {
        discord.send(interaction);
    }
    for _ in 0..3 {
        calls.push(discord.call().await);
    }
    lock.close().await.unwrap();
    for _ in 0..4 {
        calls.push(discord.call().await);
    }

    let steps = |interaction: &Interaction| -> Vec<_> {
        let own = calls.iter().filter(|call| interaction.is_answered_by(call));
        own.map(|call| (call.method.as_str(), call.body["type"].as_u64(), call.is_private())).collect()
    };
    assert_eq!(steps(&draw), [("POST", Some(5), false), ("PATCH", None, false)]);
    assert_eq!(steps(&click), [("POST", Some(6), false), ("PATCH", None, false)]);
    assert_eq!(steps(&mistake), [("POST", Some(5), false), ("DELETE", None, false), ("POST", None, true)]);
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_the_bot_recovers() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    discord.ask(Interaction::start()).await;
    discord.ask(Interaction::draw(2)).await;
    let before = database.dump().await;
    // The last table that a result writes to.
    database.execute("ALTER TABLE seats RENAME TO away").await;
    assert!(discord.ask(Interaction::bare("resign")).await.says("Sorry").is_private());
    database.execute("ALTER TABLE away RENAME TO seats").await;
    assert_eq!(database.dump().await, before);
    discord.ask(Interaction::draw(2)).await.says("**12** sticks left");
}

#[tokio::test]
async fn overload_is_refused_politely() {
    let (mut discord, database, _nimbot) = running(&[("NIMBOT_MAX_IN_FLIGHT", "1")]).await;
    let _lock = database.lock().await;
    discord.ask(Interaction::start()).await;
    assert!(discord.ask(Interaction::start().at(1, 2)).await.says("busy").is_private());
}

/// In this process, since no input makes the binary panic.
#[tokio::test]
async fn a_panic_in_one_handler_still_answers_that_player() {
    struct Explosive;
    impl Dice for Explosive {
        fn roll(&mut self, _: usize) -> usize {
            panic!("on purpose")
        }
    }
    let (mut discord, database) = (Discord::new().await, Database::new().await);
    let variables = [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url()), ("DATABASE_URL", &database.url)];
    let config = Config::from_variables(&variables).unwrap();
    let bot = Arc::new(Bot::new(database.open().await, config.bot, || Timestamp(0), Explosive));
    let (application, stop) = (Application::log_in(&config.discord).await.unwrap(), CancellationToken::new());
    let playing = async {
        discord.login().await;
        assert!(discord.ask(Interaction::bare("start")).await.says("Sorry").is_private());
        let no_chance = json!({"level": "smart", "first": "me", "piles": "9"});
        discord.ask(Interaction::slash("start", &no_chance)).await.says("**9** marbles left");
        stop.cancel();
    };
    tokio::join!(nimbot::serve(application, &config.discord, bot, &stop), playing).0.unwrap();
}

#[tokio::test]
async fn no_secret_reaches_the_log_at_any_level() {
    let (mut discord, _database, mut nimbot) = running(&[("RUST_LOG", "trace")]).await;
    discord.script().failures.extend([(500, json!({})), (404, json!({"code": 10062}))]);
    discord.ask(Interaction::start()).await;
    nimbot.logged("undelivered").await;
    let mut unparsable = Interaction::start();
    unparsable.0["data"] = json!(null);
    discord.send(&unparsable);
    nimbot.logged("could not parse").await;

    let log = nimbot.stop().await.log;
    let token_in_hex = "626f742d736563726574";
    for secret in ["secret", token_in_hex, "throwaway-password", "Ann"] {
        assert!(!log.contains(secret), "{secret} in:\n{log}");
    }
}
