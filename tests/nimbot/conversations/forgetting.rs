//! `/nim forget`.

use crate::support::Chat;

#[tokio::test]
async fn forget_erases_a_player_everywhere_and_opponents_keep_their_ratings() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    ann.at(2, 2).win("sticks").await;
    ann.at(0, 3).say("/nim start").await;
    ann.play_out(ann.say("/nim daily").await).await;
    let sprint = ann.sprint("", 2).await;
    ann.at(1, 4).say("/nim challenge").await;
    bob.at(1, 5).say("/nim challenge opponent:Annabel").await;
    ann.at(3, 6).beat(&bob.at(3, 6)).await;
    let board = bob.duel(&ann, "").await;

    let question = ann.say("/nim forget").await;
    ann.say("/nim board").await.says("Whoever moves first");
    ann.click(question.says("I keep your id"), "Confirm").await.says("erased");
    ann.tap(sprint.a_move(true)).await.refuses("no longer stored");

    chat.database().assert_knows_nothing_of(&ann).await;
    bob.say("/nim leaderboard duels").await.says("#1 Bob · 1662? · 1 won, 0 lost").never_says("#2");
    let last = bob.click(&board, "Take 1").await;
    bob.click(last.says("Someone resigned"), "Rematch").await.refuses("erased their data");
}

#[tokio::test]
async fn a_rematch_in_the_same_instant_leaves_nothing_behind() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    for (head_start, process) in (0..24).zip([&chat, &other].into_iter().cycle()) {
        let [ann] = chat.users(["Annabel"]);
        let [bob] = process.users(["Bob"]);
        let last = ann.beat(&bob).await;
        let question = ann.say("/nim forget").await;
        let offering = async {
            for _ in 0..head_start / 4 {
                bob.say("/nim rules").await;
            }
            bob.click(&last, "Rematch").await
        };
        tokio::join!(offering, ann.click(&question, "Confirm"));
        chat.database().assert_knows_nothing_of(&ann).await;
    }
}

#[tokio::test]
async fn a_challenge_in_the_same_instant_leaves_nothing_behind() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    let question = ann.say("/nim forget").await;
    tokio::join!(bob.say("/nim challenge opponent:Annabel"), ann.click(&question, "Confirm"));
    chat.database().assert_knows_nothing_of(&ann).await;
}

#[tokio::test]
async fn a_challenge_during_a_forget_is_refused() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    let question = ann.say("/nim forget").await;
    let (_, challenge) = tokio::join!(ann.click(&question, "Confirm"), bob.say("/nim challenge opponent:Annabel"));
    challenge.refuses("erased their data");
    chat.database().assert_knows_nothing_of(&ann).await;
}

#[tokio::test]
async fn losing_and_forgetting_establishes_nobody() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for _ in 0..4 {
        ann.duel(&bob, "").await;
        bob.forget().await;
    }
    ann.say("/nim leaderboard duels").await.says("? · 4 won, 0 lost");
}

#[tokio::test]
async fn an_exclusion_stays_as_a_bare_id() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bob"]);
    ann.win("sticks").await;
    bob.as_moderator().say("/nim-admin exclude Annabel").await;
    ann.forget().await;
    ann.say("/nim stats").await.says("no games that count yet");
    assert!(!format!("{:?}", chat.database().dump().await).contains("Annabel"));
    ann.win("sticks").await.says("· practice");
    bob.as_moderator().say("/nim-admin include Annabel").await;
    ann.win("sticks").await;
    bob.say("/nim leaderboard").await.says("#1 Annabel");
}
