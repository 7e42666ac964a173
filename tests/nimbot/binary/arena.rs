//! An arena's messages, when tokens, answers and processes are lost.

use serde_json::json;

use crate::support::{Call, Discord, Interaction, Nimbot, Shown, running, soon};

fn as_bob(interaction: Interaction) -> Interaction {
    interaction.by(8, "Bob")
}

async fn seat_saying(discord: &mut Discord, reader: u64, part: &str) -> Shown {
    let newest = |shown: &[Shown]| shown.iter().rfind(|message| message.reader == Some(reader)).cloned();
    discord.until(|shown| newest(shown).filter(|seat| seat.text().contains(part))).await
}

/// Returns the public message, and Ann's seat with its board.
async fn arena_with_a_game(discord: &mut Discord) -> (Call, Shown) {
    let arena = discord.ask(Interaction::slash("arena", &json!({"variant": "classic"}))).await;
    discord.send(&Interaction::click(&arena, "Play"));
    seat_saying(discord, 7, "Waiting").await;
    discord.send(&as_bob(Interaction::click(&arena, "Play")));
    seat_saying(discord, 8, "Whoever moves first").await;
    (arena, seat_saying(discord, 7, "Whoever moves first").await)
}

async fn end(discord: &mut Discord, arena: &Call, how: fn(Interaction) -> Interaction) {
    discord.send(&how(Interaction::click(arena, "End")));
    let question = discord.message_saying("End this arena").await;
    discord.send(&how(Interaction::tap(&question, "Confirm")));
}

fn public_saying(discord: &Discord, part: &str) -> usize {
    discord.shown().iter().filter(|message| message.reader.is_none() && message.text().contains(part)).count()
}

#[tokio::test]
async fn after_a_kill_a_lost_seat_is_pinged_and_the_end_is_announced_once() {
    let (mut discord, database, nimbot) = running(&[]).await;
    let (arena, seat) = arena_with_a_game(&mut discord).await;
    discord.send(&Interaction::tap(&seat, "Take"));
    seat_saying(&mut discord, 8, "Bob to move").await;
    nimbot.kill().await;
    discord.script().are_channels_closed = true;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;

    discord.send(&Interaction::click(&arena, "Play"));
    let ping = discord.message_saying("<@8>").await;
    discord.send(&as_bob(Interaction::tap(&ping, "Play")));
    seat_saying(&mut discord, 8, "Bob to move").await;
    end(&mut discord, &arena, |tap| tap).await;
    discord.message_saying("No more games").await;
    discord.send(&as_bob(Interaction::bare("resign")));
    let podium = discord.message_saying("Ann wins the arena").await;
    assert_eq!((podium.reader, &podium.body["allowed_mentions"]["users"]), (None, &json!(["7"])));
    discord.send(&Interaction::click(&arena, "Play"));
    seat_saying(&mut discord, 7, "#1 Ann · 1 won").await;
    assert_eq!(public_saying(&discord, "wins the arena"), 1);
}

#[tokio::test]
async fn after_a_kill_everybody_with_a_game_is_called_back_in_one_message_with_no_tap() {
    let (mut discord, database, nimbot) = running(&[]).await;
    arena_with_a_game(&mut discord).await;
    nimbot.kill().await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    let ping = discord.message_saying("The arena needs you").await;
    assert_eq!(ping.body["allowed_mentions"]["users"], json!(["7", "8"]));
}

#[tokio::test]
async fn a_seat_whose_token_has_expired_is_pinged() {
    let (mut discord, _database, mut nimbot) = running(&[]).await;
    let arena = discord.ask(Interaction::bare("arena")).await;
    let play = Interaction::click(&arena, "Play");
    discord.send(&play);
    nimbot.logged("click_arena").await;
    discord.script().expired_token = play.0["token"].as_str().map(str::to_owned);
    discord.send(&as_bob(Interaction::click(&arena, "Play")));
    assert_eq!(discord.message_saying("The arena needs you").await.body["allowed_mentions"]["users"], json!(["7"]));
}

#[tokio::test]
async fn a_turn_that_nobody_can_be_told_of_has_no_result_and_the_closed_channel_is_asked_once() {
    let short_turns = [("NIMBOT_BLITZ_TURN_LIMIT", "3s")];
    let (mut discord, database, nimbot) = running(&short_turns).await;
    let (_, seat) = arena_with_a_game(&mut discord).await;
    discord.send(&Interaction::tap(&seat, "Take"));
    seat_saying(&mut discord, 8, "Bob to move").await;
    nimbot.kill().await;
    discord.script().are_channels_closed = true;
    let _again = Nimbot::connected(&mut discord, &database, &short_turns).await;
    soon("the game's end", async { while !database.rows("SELECT game FROM occupants").await.is_empty() {} }).await;
    assert_eq!(discord.unread_calls().iter().filter(|call| call.path.starts_with("/channels")).count(), 1);
    discord.send(&Interaction::tap(&seat, "Take"));
    seat_saying(&mut discord, 7, "no result").await;
}

#[tokio::test]
async fn a_podium_is_posted_once_whether_its_request_fails_or_only_its_answer_does() {
    for may_post in [false, true] {
        let (mut discord, database, _nimbot) = running(&[]).await;
        let how = if may_post { Interaction::where_the_bot_may_post } else { |tap| tap };
        let arena = discord.ask(how(Interaction::bare("arena"))).await;
        discord.script().failing_posts = 1;
        discord.script().garbled_posts = 2;
        end(&mut discord, &arena, how).await;
        let made = "SELECT event FROM posts WHERE part = 'ending' AND message IS NOT NULL";
        soon("the post", async { while database.rows(made).await.is_empty() {} }).await;
        discord.until(|shown| shown[0].text().contains("The arena is over").then_some(())).await;
        assert_eq!(public_saying(&discord, "The arena is over"), 2, "its own message, and one podium");
    }
}

#[tokio::test]
async fn an_arena_that_ends_during_a_restart_shows_its_end_with_no_tap() {
    let (mut discord, database, nimbot) = running(&[]).await;
    discord.ask(Interaction::bare("arena").where_the_bot_may_post()).await;
    soon("the message's id", async { while database.rows("SELECT message FROM posts").await.is_empty() {} }).await;
    nimbot.kill().await;
    database.execute(r#"UPDATE arenas SET details = REPLACE(details, '"ends_at":', '"ends_at":-'); UPDATE alarms SET due_at = 1"#).await;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    discord
        .until(|shown| {
            (shown.len() == 2 && shown.iter().all(|message| message.text().contains("is over"))).then_some(())
        })
        .await;
}

#[tokio::test]
async fn with_two_processes_on_a_shard_the_newest_seat_is_the_live_one() {
    let (mut discord, database, _first) = running(&[]).await;
    let _second = Nimbot::connected(&mut discord, &database, &[]).await;
    discord.send_to_all(&Interaction::slash("arena", &json!({"variant": "classic"})).where_the_bot_may_post());
    let arena = discord.message_saying("Arena").await;
    let play = || Interaction::tap(&arena, "Play").where_the_bot_may_post();
    let seats = |shown: &[Shown]| shown.iter().filter(|message| message.reader == Some(7)).cloned().collect::<Vec<_>>();
    for count in 1..=4 {
        discord.send_to_all(&play());
        discord.until(|shown| (seats(shown).len() == count).then_some(())).await;
    }
    discord.send_to_all(&as_bob(play()));
    let has_controls = |seat: &Shown| seat.labels().next().is_some();
    let is_true = |seats: Vec<Shown>| {
        seats.iter().map(has_controls).eq([false, false, false, true])
            && seats[3].text().contains("Whoever moves first")
    };
    discord.until(|shown| is_true(seats(shown)).then_some(())).await;
}
