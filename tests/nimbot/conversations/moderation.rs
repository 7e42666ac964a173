//! `/nim-admin`, and the deletion of old games.

use crate::support::Chat;

#[tokio::test]
async fn moderating_needs_manage_server_on_every_use() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for line in ["void Bob", "exclude Bob", "include Bob", "reset"] {
        ann.say(&format!("/nim-admin {line}")).await.refuses("Manage Server");
        ann.at(0, 2).as_moderator().say(&format!("/nim-admin {line}")).await.refuses("only in a server");
    }
    let question = ann.as_moderator().say("/nim-admin reset").await;
    ann.click(&question, "Confirm").await.refuses("Manage Server");
}

#[tokio::test]
async fn void_ends_a_players_games_in_this_server_with_no_result() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let board = ann.duel(&bob, "").await;
    ann.at(1, 2).say("/nim start").await;
    ann.at(2, 3).say("/nim start").await;
    eve.as_moderator().say("/nim-admin void Ann").await.says("no result: 2.");
    bob.click(&board, "Take 1").await.says("no result");
    ann.at(2, 3).say("/nim board").await.says("Ann to move");
    assert!(chat.database().rows("SELECT * FROM standings").await.is_empty());
}

#[tokio::test]
async fn exclude_hides_a_player_and_unranks_their_games_until_include() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.win("sticks level:smart").await;
    let offer = ann.at(1, 2).say("/nim challenge").await;
    ann.duel(&bob, "").await.says("· ranked");
    eve.as_moderator().say("/nim-admin exclude Ann").await;

    bob.say("/nim resign").await.says("· practice");
    bob.at(1, 2).click(&offer, "Accept").await.says("· practice");
    ann.win("sticks level:smart").await.says("· practice");
    bob.duel(&ann, "").await.says("· practice");
    bob.say("/nim leaderboard").await.says("Nobody is listed");

    eve.as_moderator().say("/nim-admin include Ann").await;
    bob.say("/nim leaderboard").await.says("#1 Ann · 5 points · 1 won");
}

#[tokio::test]
async fn a_game_that_an_exclusion_missed_moves_no_rating() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.win("sticks").await;
    ann.duel(&bob, "").await.says("· ranked");
    chat.database().execute("UPDATE standings SET excluded = 1").await;
    bob.say("/nim resign").await.says("· practice");
    bob.say("/nim stats").await.says("**Duels** · no games that count yet");
}

#[tokio::test]
async fn reset_empties_one_server_after_confirm_and_keeps_exclusions() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.beat(&bob).await;
    ann.at(2, 2).win("sticks").await;
    let moderator = eve.as_moderator();
    moderator.say("/nim-admin exclude Bob").await;
    let question = moderator.say("/nim-admin reset").await;
    ann.say("/nim leaderboard duels").await.says("#1 Ann");

    assert!(question.private && moderator.click(&question, "Confirm").await.in_place);
    ann.say("/nim leaderboard duels").await.says("Nobody is listed");
    ann.at(2, 2).say("/nim leaderboard").await.says("#1 Ann");
    bob.say("/nim start").await.says("· practice");
}

#[tokio::test]
async fn old_games_are_deleted_and_scores_and_running_games_are_not() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let last = ann.win("sticks level:smart").await;
    ann.say("/nim daily").await;
    ann.say("/nim sprint").await;
    bob.at(1, 2).say("/nim start").await;
    chat.skip("90d");
    chat.bot.purge().await.unwrap();
    ann.click(&last, "Review").await.says("never slipped");

    chat.skip("1d");
    chat.bot.purge().await.unwrap();
    ann.click(&last, "Review").await.refuses("no longer stored");
    ann.say("/nim leaderboard").await.says("#1 Ann · 5 points");
    bob.at(1, 2).say("/nim board").await.says("Bob to move");
    let dump = chat.database().dump().await;
    assert_eq!(["games", "dailies", "sprints"].map(|table| dump[table].len()), [1, 0, 0]);
}
