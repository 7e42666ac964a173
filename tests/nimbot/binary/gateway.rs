//! Losing the gateway, and knowing when to give up on it.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Database, Discord, Interaction, Nimbot, running};

#[tokio::test]
async fn a_dropped_gateway_resumes_without_spending_a_login() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    discord.close(4000);
    assert_eq!(discord.login().await["op"], 6);
    discord.ask(Interaction::click(&board, "Take 2")).await.says("**16** sticks left");
    assert_eq!(discord.script().identifies_spent, 1);
}

#[tokio::test]
async fn a_close_without_a_code_is_noticed_at_the_next_heartbeat() {
    let (mut discord, database) = (Discord::new().await, Database::new().await);
    discord.script().heartbeat_millis = Some(2000);
    let _nimbot = Nimbot::connected(&mut discord, &database, &[]).await;
    discord.close(None);
    discord.login().await;
    discord.ask(Interaction::start()).await.says("**21** sticks left");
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
    let (discord, database) = (Discord::new().await, Database::new().await);
    discord.script().never_ready = true;
    Nimbot::against(&discord, &database, &[], &[("NIMBOT_READY_LIMIT", "1s")])
        .exit()
        .await
        .ends(1, "shard 0 was not ready");
}

#[tokio::test]
async fn a_signal_stops_a_bot_that_is_not_connected() {
    let (mut discord, database) = (Discord::new().await, Database::new().await);
    discord.script().never_ready = true;
    let nimbot = Nimbot::against(&discord, &database, &[], &[]);
    assert_eq!(discord.login().await["d"]["intents"], 0);
    nimbot.stop().await.ends(0, "stopping");
}

#[tokio::test]
async fn the_last_logins_of_the_day_are_not_spent() {
    let (discord, database) = (Discord::new().await, Database::new().await);
    discord.script().identifies_spent = 950;
    Nimbot::against(&discord, &database, &[], &[]).exit().await.ends(1, "only 50 more gateway logins");
    assert_eq!(discord.script().identifies_spent, 950);
}

#[tokio::test]
async fn an_event_that_serenity_cannot_parse_is_logged_by_kind_and_answered() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    let mut unparsable = Interaction::start();
    unparsable.0["data"] = json!(null);
    assert!(discord.ask(unparsable).await.says("Sorry").is_private());
    assert_eq!(nimbot.logged("could not parse an event").await, r#" kind="INTERACTION_CREATE""#);
}
