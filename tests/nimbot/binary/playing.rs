//! Whole games through serenity's gateway and REST.

use serde_json::json;

use crate::support::{Database, Discord, Interaction, Nimbot, running};

#[tokio::test]
async fn a_game_by_commands_and_clicks() {
    let (mut discord, _database, nimbot) = running(&[]).await;
    let mut board = discord.ask(Interaction::start()).await;
    assert_eq!((&board.body["type"], &board.message()["allowed_mentions"]), (&json!(4), &json!({"parse": []})));
    assert!(discord.ask(Interaction::draw(4)).await.says("Too many").is_private());

    // Smart takes 1 when lost, so 3 makes four.
    for label in ["Take 1", "Take 3", "Take 3", "Take 3", "Take 3", "Take 3"] {
        board = discord.ask(Interaction::click(&board, label)).await;
        assert_eq!(board.body["type"], 7);
    }
    board.says("Ann wins");
    discord.ask(Interaction::bare("leaderboard")).await.says("#1 Ann · 5 points · 1 won, 0 lost");
    nimbot.stop().await.ends(0, r#"command="draw" outcome="refused" server=1"#);
}

#[tokio::test]
async fn a_duel_pings_its_challenger_and_is_redrawn_when_time_runs_out() {
    let (mut discord, _database, _nimbot) = running(&[("NIMBOT_DUEL_TURN_LIMIT", "3s")]).await;
    let challenge = discord.ask(Interaction::bare("challenge")).await;
    let accept = Interaction::click(&challenge, "Accept").by(8, "Bob");
    assert_eq!(discord.ask(accept).await.says("accepted").message()["components"], json!([]));
    let board = discord.call().await;
    assert_eq!(board.says("to move").message()["allowed_mentions"], json!({"parse": [], "users": ["7"]}));

    let edit = discord.call().await;
    assert_eq!((edit.method.as_str(), &edit.path), ("PATCH", &format!("{}/messages/55", board.path)));
    assert_eq!(edit.says("ran out of time").message()["allowed_mentions"], json!({"parse": []}));
}

#[tokio::test]
async fn two_processes_split_the_shards_and_share_the_data() {
    let (mut discord, database) = (Discord::new().await, Database::new().await);
    let start =
        |id| Nimbot::against(&discord, &database, &[], &[("NIMBOT_SHARD_COUNT", "2"), ("NIMBOT_SHARD_IDS", id)]);
    let _both = [start("0"), start("1")];
    let mut shards = [discord.login().await, discord.login().await].map(|login| login["d"]["shard"].to_string());
    shards.sort();
    assert_eq!(shards, ["[0,2]", "[1,2]"]);

    discord.ask(Interaction::start()).await;
    discord.send_to(1, &Interaction::draw(2));
    discord.call().await.says("**16** sticks left");
    discord.ask(Interaction::draw(2)).await.says("**12** sticks left");
}

#[tokio::test]
async fn a_user_install_offers_nim_in_any_chat_and_a_duel_there_needs_only_clicks() {
    let (mut discord, database) = (Discord::new().await, Database::new().await);
    discord.script().other_install_type = Some("1");
    let _nimbot = Nimbot::connected(&mut discord, &database, &[]).await;
    let commands = discord.script().commands["/applications/1/commands"].clone();
    let reach = |index: usize| json!([commands[index]["integration_types"], commands[index]["contexts"]]);
    assert_eq!([reach(0), reach(1)], [json!([[0, 1], [0, 1, 2]]), json!([[0], [0]])]);

    let offer = Interaction::slash("challenge", &json!({"variant": "sticks", "piles": "3", "first": "them"}));
    let challenge = discord.ask(offer.in_group_dm()).await;
    let bob_clicks = |call, label| Interaction::click(call, label).by(8, "Bob").in_group_dm();
    discord.ask(bob_clicks(&challenge, "Accept")).await;
    let board = discord.call().await;
    discord.ask(bob_clicks(&board, "Take 3")).await.says("Bob wins");
}
