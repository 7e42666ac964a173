//! Whole games through serenity's gateway and REST.

use serde_json::json;

use crate::support::{Database, Discord, Interaction, Nimbot, Shown, running};

#[tokio::test]
async fn a_game_by_commands_and_clicks() {
    let (mut discord, _database, nimbot) = running(&[]).await;
    let mut board = discord.ask(Interaction::start()).await;
    assert_eq!((&board.body["type"], &board.message()["allowed_mentions"]), (&json!(4), &json!({"parse": []})));
    assert!(discord.ask(Interaction::draw(4)).await.says("Too many").is_private());

    while !board.text().contains("wins!") {
        let pile: u32 = board.text().split("**").find_map(|part| part.parse().ok()).unwrap();
        board = discord.ask(Interaction::click(&board, &format!("Take {}", pile % 4))).await;
        assert_eq!(board.body["type"], 7);
    }
    board.says("Ann wins");
    discord.ask(Interaction::bare("leaderboard")).await.says("#1 Ann · 5 points · 1 won, 0 lost");
    nimbot.stop().await.ends(0, r#"command="draw" outcome="refused" server=1"#);
}

#[tokio::test]
async fn a_game_by_draw_reads_as_a_transcript_with_one_live_board() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let mut last = Interaction::start();
    discord.ask(last.clone()).await;
    for remnant in [
        "**Sticks** · Ann against the smart computer · ranked",
        "Ann took 2, leaving 19. The computer took 3, leaving 16.",
    ] {
        let draw = Interaction::draw(2);
        discord.ask(draw.clone()).await.says("sticks left");
        let edit = discord.call().await;
        assert!(std::mem::replace(&mut last, draw).is_answered_by(&edit));
        assert_eq!((edit.method.as_str(), edit.text(), &edit.message()["components"]), ("PATCH", remnant, &json!([])));
    }
}

#[tokio::test]
async fn a_confirmed_resignation_reaches_the_board_even_after_a_restart() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let board = discord.ask(Interaction::start()).await;
    nimbot.stop().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    let resign = Interaction::click(&board, "Resign");
    assert_eq!(discord.ask(resign.clone()).await.body["type"], 6);
    let question = discord.call().await;
    assert!(question.says("Resign this game?").is_private());
    discord.send(&Interaction::click(&question, "Confirm"));
    let calls = [discord.call().await, discord.call().await];
    calls.iter().find(|call| resign.is_answered_by(call)).unwrap().says("no result");
}

#[tokio::test]
async fn after_a_kill_a_duels_board_still_shows_its_end() {
    let short_turns = [("NIMBOT_BLITZ_TURN_LIMIT", "2s")];
    let (mut discord, database, mut nimbot) = running(&short_turns).await;
    let offer = Interaction::slash("challenge", &json!({"first": "me", "blitz": true}));
    let challenge = discord.ask(offer.where_the_bot_may_post()).await;
    let board = discord.accept(Interaction::click(&challenge, "Accept").by(8, "Bob").where_the_bot_may_post()).await;
    nimbot.logged("click_accept").await;
    nimbot.kill().await;
    let _again = Nimbot::connected(&mut discord, &database, &short_turns).await;
    assert_eq!(discord.message_saying("Ann ran out of time").await.id, board.message_id);
}

#[tokio::test]
async fn a_duel_pings_its_challenger_reminds_the_mover_and_is_redrawn_when_time_runs_out() {
    let (mut discord, _database, _nimbot) = running(&[("NIMBOT_DUEL_TURN_LIMIT", "3s")]).await;
    let challenge = discord.ask(Interaction::slash("challenge", &json!({"first": "them"}))).await;
    let accept = Interaction::click(&challenge, "Accept").by(8, "Bob");
    let board = discord.accept(accept).await;
    assert_eq!(board.says("to move").message()["allowed_mentions"], json!({"parse": [], "users": ["7"]}));

    let reminder = discord.call().await;
    assert_eq!(reminder.says("it is your move").message()["allowed_mentions"], json!({"parse": [], "users": ["8"]}));
    let edit = discord.call().await;
    assert_eq!((edit.method.as_str(), edit.message_id), ("PATCH", board.message_id));
    assert_eq!(edit.says("ran out of time").message()["allowed_mentions"], json!({"parse": []}));
}

#[tokio::test]
async fn two_processes_split_the_shards_and_share_the_data() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    let start =
        |id| Nimbot::against(&discord, &database, &[], &[("NIMBOT_SHARD_COUNT", "2"), ("NIMBOT_SHARD_IDS", id)]);
    let _both = [start("0"), start("1")];
    let mut shards = [discord.login().await, discord.login().await].map(|login| login["d"]["shard"].to_string());
    shards.sort();
    assert_eq!(shards, ["[0,2]", "[1,2]"]);

    discord.ask(Interaction::private_start()).await;
    discord.send_to(1, &Interaction::draw(2));
    discord.call().await.says("**16** sticks left");
    discord.ask(Interaction::draw(2)).await.says("**12** sticks left");
}

#[tokio::test]
async fn a_user_install_offers_nim_in_any_chat_and_a_duel_there_needs_only_clicks() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().other_install_type = Some("1");
    let _nimbot = Nimbot::connected(&mut discord, &database, &[]).await;
    let commands = discord.script().commands["/applications/1/commands"].clone();
    let reach = |index: usize| json!([commands[index]["integration_types"], commands[index]["contexts"]]);
    assert_eq!([reach(0), reach(1)], [json!([[0, 1], [0, 1, 2]]), json!([[0], [0]])]);

    let offer = Interaction::slash("challenge", &json!({"variant": "sticks", "piles": "3", "first": "them"}));
    let challenge = discord.ask(offer.in_group_dm()).await;
    let bob_clicks = |call, label| Interaction::click(call, label).by(8, "Bob").in_group_dm();
    let board = discord.accept(bob_clicks(&challenge, "Accept")).await;
    discord.ask(bob_clicks(&board, "Take 3")).await.says("Bob wins");
}

#[tokio::test]
async fn a_second_tap_on_accept_leaves_one_board() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let challenge = discord.ask(Interaction::bare("challenge")).await;
    let board = discord.ask(Interaction::click(&challenge, "Accept").by(8, "Bob")).await;
    discord.message_saying("newer message").await;
    discord.send(&Interaction::click(&challenge, "Accept").by(8, "Bob"));
    let has_shrunk_again = |old: &Shown| old.history.len() > 3 && old.labels().next().is_none();
    let shown = discord.until(|shown| has_shrunk_again(&shown[0]).then(|| shown.to_vec())).await;
    assert!(shown.len() == 2 && shown[1].id == board.message_id && shown[1].labels().next().is_some(), "{shown:?}");
}
