//! A damaged row costs that one game, and nothing else.

use crate::support::Chat;

#[tokio::test]
async fn a_damaged_game_stops_neither_its_channel_nor_its_players_nor_the_clocks() {
    let other_variant = "details = REPLACE(details, '\"sticks\"', '\"chess\"')";
    let unreadable = ["moves = '999'", "details = '{'", other_variant];
    for damage in unreadable.into_iter().chain(["host = NULL", "finished_at = 1"]) {
        let chat = Chat::new().await;
        let [ann, bob, eve] = chat.users(["Annabel", "Bob", "Eve"]);
        let board = ann.say("/nim start sticks").await;
        bob.duel(&eve, "first:me").await;
        chat.database().execute(&format!("UPDATE games SET {damage} WHERE is_duel = 0")).await;

        let chat = chat.another_process().await;
        let [ann, bob] = chat.users(["Annabel", "Bob"]);
        bob.say("/nim draw n:1").await.says("Eve to move");
        if unreadable.contains(&damage) {
            ann.click(&board, "Take 1").await.refuses("no longer stored");
        }
        ann.say("/nim start").await.says("Annabel to move");
        chat.endings_after("10m").await[0].says("Eve ran out of time");
        ann.forget().await;
        chat.database().assert_knows_nothing_of(&ann).await;
    }
}

#[tokio::test]
async fn no_damaged_row_of_any_kind_stops_a_forget() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    ann.beat(&bob).await;
    ann.click(&ann.say("/nim arena").await, "Play").await;
    ann.at(1, 2).duel(&bob.at(1, 2), "").await;
    for line in ["/nim challenge", "/nim daily", "/nim sprint"] {
        ann.say(line).await;
    }
    for table in ["games", "challenges", "dailies", "sprints", "arenas", "entrants"] {
        chat.database().execute(&format!("UPDATE {table} SET details = 'x'")).await;
    }
    chat.database().execute("UPDATE standings SET record = '[]'").await;

    let chat = chat.another_process().await;
    chat.users(["Annabel"])[0].forget().await.says("erased");
    chat.database().assert_knows_nothing_of(&ann).await;
}

#[tokio::test]
async fn a_damaged_entrant_can_join_again_and_be_forgotten() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    let arena = bob.say("/nim arena").await;
    ann.click(&arena, "Play").await;
    chat.database().execute("UPDATE entrants SET details = 'x'").await;
    let chat = chat.another_process().await;
    chat.users(["Annabel"])[0].click(&arena, "Play").await.says("Waiting");
    chat.users(["Annabel"])[0].forget().await;
    chat.database().assert_knows_nothing_of(&ann).await;
}

#[tokio::test]
async fn a_record_that_cannot_be_read_is_never_overwritten() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    ann.win("sticks smart").await;
    ann.beat(&bob).await;
    let respell = async |from: &str, to: &str| {
        chat.database().execute(&format!("UPDATE standings SET record = REPLACE(record, '{from}', '{to}')")).await;
    };
    respell("sticks", "chess").await;
    ann.win("marbles stupid").await.says("cannot read");
    bob.beat(&ann).await.says("cannot read");
    ann.sprint("", 1).await;
    for command in ["exclude", "include"] {
        bob.as_moderator().say(&format!("/nim-admin {command} Annabel")).await;
    }
    respell("chess", "sticks").await;
    ann.say("/nim stats").await.says("5 points · 1 won, 0 lost").says("1662? · 1 won, 0 lost");
}
