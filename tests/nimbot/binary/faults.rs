//! What goes wrong between an event and its answer.

use std::sync::Arc;
use std::time::Duration;

use nimbot::{Application, Bot, Config, Dice, Now, Timestamp};
use serde_json::json;
use sqlx::Connection;
use tokio::sync::Notify;

use crate::support::{Database, Discord, Interaction, Nimbot, TOKEN, assert_contains, running};

#[tokio::test]
async fn kill_9_under_load_loses_no_move_that_was_shown() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let start =
        || Interaction::slash("start", &json!({"variant": "sticks", "piles": "1000", "max_take": 1, "private": true}));
    let mut waiting: Vec<_> = (1..=40).map(|channel| start().by(channel, "Ann").at(1, channel)).collect();
    for interaction in &waiting {
        discord.send(interaction);
    }
    let pile = |text: &str| text.split("**").find_map(|part| part.parse::<u32>().ok()).expect(text);
    let mut shown = [1000; 40];
    // An answer that overtakes the one before it is followed by an edit, which answers nothing.
    let mut note = |waiting: &[Interaction], call| {
        let index = waiting.iter().position(|interaction| interaction.is_answered_by(&call))?;
        shown[index] = pile(call.text());
        Some(index)
    };
    for _ in 0..400 {
        let Some(index) = note(&waiting, discord.call().await) else { continue };
        waiting[index] = Interaction::draw(1).by(index as u64 + 1, "Ann").at(1, index as u64 + 1);
        discord.send(&waiting[index]);
    }
    nimbot.kill().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    for call in discord.unread_calls() {
        note(&waiting, call);
    }
    for (channel, shown) in (1..).zip(shown) {
        let stored = pile(discord.ask(Interaction::bare("board").by(channel, "Ann").at(1, channel)).await.text());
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
    discord.ask(Interaction::private_start()).await;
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
async fn a_callback_that_hangs_holds_up_nobody_and_is_tried_again_in_time() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    discord.script().hangs_on_next_call = true;
    let first = discord.ask(Interaction::private_start()).await;
    discord.ask(Interaction::bare("help")).await;
    assert_eq!(discord.call().await.body, first.body);
    nimbot.logged(r#"command="start" outcome="ok""#).await;
}

#[tokio::test]
async fn a_locked_database_defers_and_the_answer_keeps_its_visibility() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    discord.ask(Interaction::private_start().at(1, 2)).await;
    let lock = database.lock().await;
    let public = Interaction::start().at(1, 3);
    let private = Interaction::draw(2).at(1, 2);
    let click = Interaction::click(&board, "Take 2");
    let mut calls = Vec::new();
    for interaction in [&public, &private, &click] {
        discord.send(interaction);
    }
    for _ in 0..3 {
        calls.push(discord.call().await);
    }
    lock.close().await.unwrap();
    for _ in 0..5 {
        calls.push(discord.call().await);
    }

    let steps = |interaction: &Interaction| -> Vec<_> {
        let own = calls.iter().filter(|call| interaction.is_answered_by(call));
        own.map(|call| (call.method.as_str(), call.body["type"].as_u64(), call.is_private())).collect()
    };
    assert_eq!(steps(&public), [("POST", Some(5), false), ("PATCH", None, false)]);
    assert_eq!(steps(&click), [("POST", Some(6), false), ("PATCH", None, false)]);
    assert_eq!(
        steps(&private),
        [("POST", Some(5), false), ("PATCH", None, false), ("POST", None, true), ("DELETE", None, false)]
    );
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_the_bot_recovers() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    discord.ask(Interaction::private_start()).await;
    discord.ask(Interaction::draw(2)).await;
    let before = database.dump().await;
    // The last table that a result writes to.
    database.execute("ALTER TABLE occupants RENAME TO away").await;
    assert!(discord.ask(Interaction::bare("resign")).await.says("Sorry").is_private());
    database.execute("ALTER TABLE away RENAME TO occupants").await;
    assert_eq!(database.dump().await, before);
    discord.ask(Interaction::draw(2)).await.says("**12** sticks left");
}

#[tokio::test]
async fn the_fields_that_discord_finds_invalid_are_logged() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    let errors = json!({"data": {"content": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH"}]}}});
    discord
        .script()
        .failures
        .push_back((400, json!({"code": 50035, "message": "Invalid Form Body", "errors": errors})));
    discord.ask(Interaction::bare("help")).await;
    assert_contains(&nimbot.logged("Invalid Form Body").await, "BASE_TYPE_MAX_LENGTH");
}

#[tokio::test]
async fn a_move_that_comes_late_is_made_only_if_it_can_still_be_answered() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    discord.script().failures.push_back((404, json!({"code": 10062})));
    assert_eq!(discord.ask(Interaction::click(&board, "Take 1").replayed()).await.body["type"], 6);
    nimbot.logged("dropped").await;
    assert_eq!(discord.ask(Interaction::click(&board, "Take 2").replayed()).await.body["type"], 6);
    discord.call().await.says("Ann took 2, leaving 19");
}

#[tokio::test]
async fn a_move_whose_answer_is_lost_is_shown_with_the_boards_older_token() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let start = Interaction::start();
    let board = discord.ask(start.clone()).await;
    discord.script().failures.push_back((404, json!({"code": 10062})));
    discord.ask(Interaction::click(&board, "Take 2")).await;
    assert!(start.is_answered_by(discord.call().await.says("Ann took 2, leaving 19")));
}

#[tokio::test]
async fn a_slow_move_whose_deferral_fails_is_still_shown() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    let start = Interaction::start();
    let board = discord.ask(start.clone()).await;
    let lock = database.lock().await;
    discord.script().failures.extend([(404, json!({"code": 10062})), (404, json!({"code": 10015}))]);
    assert_eq!(discord.ask(Interaction::click(&board, "Take 2")).await.body["type"], 6);
    lock.close().await.unwrap();
    discord.call().await;
    assert!(start.is_answered_by(discord.call().await.says("Ann took 2, leaving 19")));
}

#[tokio::test]
async fn a_start_that_another_process_has_deferred_replaces_its_spinner() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    discord.script().failures.push_back((400, json!({"code": 40060})));
    discord.ask(Interaction::start()).await;
    assert_eq!(discord.call().await.says("**21** sticks left").method, "PATCH");
}

#[tokio::test]
async fn a_spinner_that_could_not_be_replaced_is_not_taken_for_the_board() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    discord.script().failures.extend([(400, json!({"code": 40060})), (404, json!({"code": 10015}))]);
    discord.ask(Interaction::start()).await;
    assert_eq!(discord.call().await.method, "PATCH");
    nimbot.logged("undelivered").await;
    assert!(discord.unread_calls().is_empty());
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
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    let variables = [("DISCORD_TOKEN", TOKEN), ("DISCORD_API_URL", &discord.url()), ("DATABASE_URL", &database.url)];
    let config = Config::from_variables(&variables).unwrap();
    let bot = Arc::new(Bot::new(
        database.open().await,
        config.bot.clone(),
        || Now { steady: Timestamp(0), wall: Timestamp(0) },
        Explosive,
    ));
    let application = Application::log_in(&config.discord).await.unwrap();
    let stop = Notify::new();
    let playing = async {
        discord.login().await;
        assert!(discord.ask(Interaction::bare("start")).await.says("Sorry").is_private());
        let no_chance = json!({"level": "smart", "first": "me", "piles": "9"});
        discord.ask(Interaction::slash("start", &no_chance)).await.says("**9** marbles left");
        stop.notify_one();
    };
    tokio::join!(Box::pin(nimbot::serve(&config, application, bot, async || stop.notified().await)), playing)
        .0
        .unwrap();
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
    nimbot.logged("invalid").await;

    let log = nimbot.stop().await.log;
    let token_in_hex = "626f742d736563726574";
    for secret in ["secret", token_in_hex, "throwaway-password", "Ann"] {
        assert!(!log.contains(secret), "{secret} in:\n{log}");
    }
}
