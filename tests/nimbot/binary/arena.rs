//! An arena's messages, when tokens and processes are lost.

use serde_json::json;

use crate::support::{Call, Discord, Interaction, Nimbot, running, soon};

/// Skips other calls.
async fn call_saying(discord: &mut Discord, part: &str) -> Call {
    loop {
        let call = discord.call().await;
        if call.text().contains(part) {
            return call;
        }
    }
}

fn as_bob(interaction: Interaction) -> Interaction {
    interaction.by(8, "Bob")
}

/// Returns the public message, and Ann's seat with its board.
async fn arena_with_a_game(discord: &mut Discord) -> (Call, Call) {
    let arena = discord.ask(Interaction::slash("arena", &json!({"variant": "classic"}))).await;
    let play = Interaction::click(&arena, "Play");
    assert!(discord.ask(play.clone()).await.says("Waiting").is_private());
    discord.send(&as_bob(Interaction::click(&arena, "Play")));
    let boards = [discord.call().await, discord.call().await];
    (arena, boards.into_iter().find(|call| play.is_answered_by(call.says("Whoever moves first"))).unwrap())
}

#[tokio::test]
async fn after_a_kill_a_lost_seat_is_pinged_and_the_end_is_announced_once() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let (arena, seat) = arena_with_a_game(&mut discord).await;
    nimbot.kill().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;

    discord.ask(Interaction::pick(&seat)).await.says("Bob to move");
    let ping = discord.call().await;
    assert_eq!(ping.says("get your seat back").message()["allowed_mentions"]["users"], json!(["8"]));
    discord.ask(as_bob(Interaction::click(&ping, "Play"))).await.says("Bob to move");

    discord.ask(Interaction::click(&arena, "End")).await.says("No more games");
    discord.send(&as_bob(Interaction::bare("resign")));
    let podium = call_saying(&mut discord, "Ann wins the arena").await;
    assert_eq!((podium.is_private(), &podium.message()["allowed_mentions"]["users"]), (false, &json!(["7"])));
    discord.send(&Interaction::click(&arena, "Play"));
    assert!(call_saying(&mut discord, "#1 Ann · 1 won").await.is_private());
}

#[tokio::test]
async fn a_seat_whose_token_has_expired_is_pinged() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    let arena = discord.ask(Interaction::bare("arena")).await;
    let play = Interaction::click(&arena, "Play");
    discord.ask(play.clone()).await;
    nimbot.logged("click_arena").await;
    discord.script().expired_token = play.0["token"].as_str().map(str::to_owned);
    discord.send(&as_bob(Interaction::click(&arena, "Play")));
    assert_eq!(
        call_saying(&mut discord, "get your seat back").await.message()["allowed_mentions"]["users"],
        json!(["7"])
    );
}

#[tokio::test]
async fn a_turn_that_discord_is_slow_to_show_is_not_lost() {
    let (mut discord, _database, _nimbot) = running(&[("NIMBOT_BLITZ_TURN_LIMIT", "3s")]).await;
    let (_, seat) = arena_with_a_game(&mut discord).await;
    // Both the answer to Ann and the edit of Bob's seat.
    discord.script().failures.extend(vec![(429, json!({"retry_after": 15})); 2]);
    discord.send(&Interaction::pick(&seat));
    // Those two, Ann's seat by its older token, and then the same with a later deadline.
    for _ in 0..4 {
        discord.call().await.says("Bob to move");
    }
}

#[tokio::test]
async fn after_a_kill_the_first_tap_calls_back_whoever_has_a_game() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let (arena, _) = arena_with_a_game(&mut discord).await;
    nimbot.kill().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    discord.send(&Interaction::click(&arena, "Play"));
    let ping = call_saying(&mut discord, "get your seat back").await;
    assert_eq!(ping.message()["allowed_mentions"]["users"], json!(["8"]));
}

#[tokio::test]
async fn a_turn_that_nobody_can_be_told_of_after_a_kill_is_not_lost() {
    let short_turns = [("NIMBOT_BLITZ_TURN_LIMIT", "4s")];
    let (mut discord, database, nimbot) = running(&short_turns).await;
    let (_, seat) = arena_with_a_game(&mut discord).await;
    discord.send(&Interaction::pick(&seat));
    call_saying(&mut discord, "Bob to move").await;
    nimbot.kill().await;
    database.execute("UPDATE games SET deadline = 1").await;
    database.execute("UPDATE alarms SET due_at = 1").await;
    let _again = Nimbot::connected(&mut discord, &database, &short_turns).await;
    soon("the game's end", async { while !database.rows("SELECT game FROM seats").await.is_empty() {} }).await;
    discord.send(&Interaction::pick(&seat));
    call_saying(&mut discord, "could not reach the players").await;
}

#[tokio::test]
async fn a_podium_that_discord_fails_to_take_is_posted_again() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let arena = discord.ask(Interaction::bare("arena")).await;
    discord.script().failing_posts = 1;
    discord.send(&Interaction::click(&arena, "End"));
    let mut podiums = 0;
    while podiums < 2 {
        let call = call_saying(&mut discord, "The arena is over").await;
        podiums += usize::from(call.method == "POST" && !call.is_private());
    }
}
