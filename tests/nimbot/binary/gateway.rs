//! Losing the gateway, and knowing when to give up on it.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Call, Database, Discord, Failure, Interaction, Loss, Nimbot, assert_contains, running};

#[tokio::test]
async fn a_dropped_gateway_resumes_without_spending_a_login() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    discord.close(4000);
    assert_eq!(discord.login().await["op"], 6);
    discord.ask(Interaction::click(&board, "Take 2")).await.says("**16** sticks left");
    assert_eq!(discord.script().identifies_spent, 1);
    assert!(discord.script().gateway_paths[1].starts_with("/resume"));
}

#[tokio::test]
async fn a_stop_closes_the_session() {
    let (discord, _database, nimbot) = running(&[]).await;
    nimbot.stop().await.ends(0, "stopping");
    assert_eq!(discord.script().close_codes, [1000]);
}

#[tokio::test]
async fn however_the_gateway_is_lost_the_bot_comes_back_and_the_game_goes_on() {
    let losses: [(Loss, &[Failure]); 7] = [
        (Loss::Close(None), &[]),
        (Loss::Close(Some(4003)), &[]),
        (Loss::Close(Some(4009)), &[]),
        (Loss::Reset, &[]),
        (Loss::Reset, &[Failure::Refused, Failure::Refused]),
        (Loss::Reset, &[Failure::Hangs]),
        (Loss::Close(Some(4000)), &[Failure::Hangs]),
    ];
    join_all(losses.map(async |(loss, failures)| {
        let (mut discord, _database, nimbot) = running(&[]).await;
        let board = discord.ask(Interaction::start()).await;
        discord.script().connection_failures.extend(failures);
        discord.lose(0, loss);
        discord.login().await;
        discord.ask(Interaction::click(&board, "Take 2")).await.says("**16** sticks left");
        assert!(discord.script().identifies_spent <= 2, "{loss:?} {failures:?}");
        nimbot.stop().await.ends(0, "disconnected");
    }))
    .await;
}

/// Returns the board of a duel at sticks, in which Ann is to move.
async fn blitz_duel(discord: &mut Discord) -> Call {
    let options = json!({"variant": "sticks", "first": "me", "blitz": true});
    let challenge = discord.ask(Interaction::slash("challenge", &options)).await;
    discord.accept(Interaction::click(&challenge, "Accept").by(8, "Bob")).await
}

#[tokio::test]
async fn a_silent_gateway_costs_no_game() {
    let (mut discord, _database, _nimbot) = running(&[("NIMBOT_BLITZ_TURN_LIMIT", "3s")]).await;
    blitz_duel(&mut discord).await;
    discord.lose(0, Loss::Silence);
    discord.login().await;
    // The board is redrawn with a whole turn, and only then does that run out.
    discord.call().await.says("Ann to move");
    discord.call().await.says("Ann ran out of time");
}

#[tokio::test]
async fn a_shard_that_spins_or_hangs_stops_no_other_shards_clocks() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    let variables = [("NIMBOT_SHARD_COUNT", "2"), ("NIMBOT_BLITZ_TURN_LIMIT", "1s")];
    let mut nimbot = Nimbot::connected(&mut discord, &database, &variables).await;
    discord.login().await;
    nimbot.logged("connected shard=1").await;
    discord.script().connection_failures.extend([Failure::Hangs; 9]);
    discord.lose(1, Loss::Close(None));
    blitz_duel(&mut discord).await;
    discord.call().await.says("Ann ran out of time");
}

#[tokio::test]
async fn once_half_the_days_logins_are_spent_a_start_waits_its_share() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().identifies_spent = 900;
    let mut nimbot = Nimbot::against(&discord, &database, &[], &[]);
    assert_contains(&nimbot.logged("are spread out").await, "wait=1m 12s");
    nimbot.stop().await.ends(0, "stopping");
    assert_eq!(discord.script().identifies_spent, 900);
    assert!(discord.unread_calls().is_empty());
}

#[tokio::test]
async fn a_fatal_close_exits_with_its_cause() {
    let fatal = [
        (4004, "DISCORD_TOKEN"),
        (4010, "shard_ids"),
        (4011, "Raise"),
        (4012, "Upgrade"),
        (4013, "intents"),
        (4014, "intents"),
    ];
    join_all(fatal.map(async |(code, remedy)| {
        let (discord, _database, nimbot) = running(&[]).await;
        discord.close(code);
        nimbot.exit().await.ends(1, &format!("code {code}")).ends(1, remedy);
        assert!(discord.script().identifies_spent <= 2);
    }))
    .await;
}

#[tokio::test]
async fn a_shard_that_never_gets_ready_exits() {
    let discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().never_ready = true;
    Nimbot::against(&discord, &database, &[], &[("NIMBOT_READY_LIMIT", "1s")])
        .exit()
        .await
        .ends(1, "shard 0 was not ready");
}

#[tokio::test]
async fn a_signal_stops_a_bot_that_is_not_connected() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().never_ready = true;
    let nimbot = Nimbot::against(&discord, &database, &[], &[]);
    assert_eq!(discord.login().await["d"]["intents"], 0);
    nimbot.stop().await.ends(0, "stopping");
}

#[tokio::test]
async fn the_last_logins_of_the_day_are_not_spent() {
    let discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().identifies_spent = 950;
    Nimbot::against(&discord, &database, &[], &[]).exit().await.ends(1, "only 50 more gateway logins");
    assert_eq!(discord.script().identifies_spent, 950);
}

#[tokio::test]
async fn fields_that_we_do_not_use_lock_nobody_out() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let changes: [fn(&mut Value); 5] = [
        |event| event["member"]["user"]["avatar_decoration_data"] = json!({"asset": "a", "sku_id": null}),
        |event| event["member"]["user"]["flags"] = json!(1_u64 << 50),
        |event| event["member"] = json!({"user": event["member"]["user"]}),
        |event| event["data"]["options"][0] = json!({"name": "start", "type": 1}),
        |event| event["channel"] = json!({"id": event.as_object_mut().unwrap().remove("channel_id")}),
    ];
    for (channel, change) in (1..).zip(changes) {
        let mut start = Interaction::bare("start").at(1, channel);
        change(&mut start.0);
        let board = discord.ask(start).await;
        let mut rules = Interaction::click(board.says("Ann to move"), "Rules").at(1, channel);
        rules.0["message"] = json!({});
        discord.ask(rules).await.says("Half is rounded down");
    }
    let mut unreadable = Interaction::start();
    unreadable.0["data"] = json!(null);
    assert!(discord.ask(unreadable).await.says("I don't know that command").is_private());
}
