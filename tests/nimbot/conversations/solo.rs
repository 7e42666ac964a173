//! Games against the computer.

use std::collections::HashSet;

use insta::assert_snapshot;
use nimbot::Reply;

use crate::support::{Chat, User};

#[tokio::test]
async fn the_founding_game_against_smart() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start piles:98 level:smart first:me").await.says("**98** marbles left").says("the smart computer");
    for (take, left, answer) in [(1, 97, 34), (2, 61, 30), (3, 28, 13), (4, 11, 4), (3, 4, 1)] {
        let board = ann.say(&format!("/nim draw n:{take}")).await;
        board.says(&format!("Ann took {take}, leaving {left}. The computer took {answer}, leaving {}.", left - answer));
        assert!(!board.private && !board.in_place);
    }
    ann.say("/nim draw n:2").await.refuses("you may take at most half of 3. Take 1.");
    let last = ann.say("/nim draw n:1").await;
    assert_snapshot!(last.text, @r"
    **Marbles** · Ann against the smart computer · practice
    Take at least 1, and at most half of the pile. Whoever is left with the last marble loses.
    Ann took 1, leaving 2. The computer took 1, leaving 1.
    **1** marble left
    🔵
    Ann is left with the last marble.
    🏆 **The computer wins!**
    -# There is a way to win this game. Learn helps you find it, and Review shows where it went wrong.
    ");
    assert_eq!(last.labels(), ["Learn", "Rematch", "Review"]);
}

#[tokio::test]
async fn the_founding_game_against_stupid() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start piles:15 level:stupid first:me").await;
    chat.roll_next(&[1, 1]);
    ann.say("/nim draw n:6").await.says("The computer took 2, leaving 7.");
    ann.say("/nim draw n:3").await.says("The computer took 2, leaving 2.");
    ann.say("/nim draw n:2").await.refuses("half of 2");
    ann.say("/nim draw n:1").await.says("**1** marble left").says("Ann wins");
}

#[tokio::test]
async fn a_plain_start_tosses_two_coins_and_can_always_be_won() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let mut seen = HashSet::new();
    for _ in 0..20 {
        let board = ann.say("/nim start").await;
        board.says("**Marbles**").says("ranked").never_says("average");
        seen.insert((board.text.contains("the smart computer"), board.text.contains("The computer took")));
        ann.play_out(board).await.says("Ann wins");
    }
    assert_eq!(seen.len(), 4);
}

#[tokio::test]
async fn a_mistake_is_explained_privately_and_changes_nothing() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let board = ann.say("/nim start piles:20 first:me").await;
    let before = chat.database().dump().await;
    for (line, cause) in [
        ("/nim draw n:0", "at least 1. Take 1 to 10."),
        ("/nim draw n:-3", "at least 1"),
        ("/nim draw n:11", "at most half of 20"),
        ("/nim draw n:99999999999999999999999", "Too many"),
        ("/nim draw n:lots", "`n` needs a whole number"),
        ("/nim draw n:1 pile:2", "one pile"),
        ("/nim start", "already have a game"),
        ("/nim challenge", "already have a game"),
    ] {
        ann.say(line).await.refuses(cause);
    }
    for line in ["/nim draw n:1", "/nim board", "/nim resign", "/nim hint"] {
        bob.say(line).await.refuses("no game running");
    }
    for label in ["Take 1", "Hint", "Resign"] {
        bob.click(&board, label).await.refuses("someone else's game");
    }
    assert_eq!(chat.database().dump().await, before);
}

#[tokio::test]
async fn a_double_click_is_one_move() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.say("/nim start sticks level:smart").await;
    assert_eq!(board.labels(), ["Take 1", "Take 2", "Take 3", "Hint (no points, ends streak)", "Rules", "Resign"]);
    let (first, second) = tokio::join!(ann.click(&board, "Take 2"), ann.click(&board, "Take 2"));
    assert!(first.says("**16** sticks left").in_place && second.in_place);
    second.says(&first.text).says("so your tap did nothing");
    ann.click(&board, "Resign").await.says("Ann to move");
}

#[tokio::test]
async fn a_game_and_its_buttons_outlive_a_restart() {
    let chat = Chat::new().await;
    let board = chat.users(["Ann"])[0].say("/nim start piles:98 level:smart first:me").await;
    let chat = chat.another_process().await;
    chat.users(["Ann"])[0].click(&board, "Take 35").await.says("Ann took 35, leaving 63.");
}

#[tokio::test]
async fn a_repeated_request_acts_once_in_any_process() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start sticks level:smart").await;
    let request = ann.request(User::command("/nim draw n:2"));
    assert!(matches!(chat.bot.handle(&request).await.unwrap().reply, Reply::Board(..)));
    assert!(matches!(chat.bot.handle(&request).await.unwrap().reply, Reply::Repeated));
    assert!(matches!(chat.another_process().await.bot.handle(&request).await.unwrap().reply, Reply::ActedElsewhere));
    ann.say("/nim board").await.says("**16** sticks left");
}

#[tokio::test]
async fn nobodys_game_blocks_anybody_else() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for (user, pile) in [(&ann, 20), (&bob, 30), (&ann.at(1, 2), 40), (&ann.at(0, 3), 50)] {
        user.say(&format!("/nim start piles:{pile} first:me")).await.says("to move");
    }
    bob.say("/nim board").await.says("**30**");
    ann.say("/nim board").await.says("**20**");
}

#[tokio::test]
async fn resigning_loses_only_after_a_move() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start first:them").await;
    ann.say("/nim resign").await.says("no result");
    ann.say("/nim stats").await.says("**Solo** · no games that count yet");
    ann.say("/nim start").await;
    ann.say("/nim draw n:1").await;
    ann.say("/nim resign").await.says("The computer wins");
    ann.say("/nim stats").await.says("0 won, 1 lost");
}

#[tokio::test]
async fn a_rematch_keeps_the_settings_and_swaps_who_starts_except_at_21_sticks() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let last = ann.win("wythoff level:average first:me").await;
    bob.click(&last, "Rematch").await.refuses("someone else's game");
    let board = ann.click(&last, "Rematch").await;
    board.says("**Wythoff**").says("the average computer").says("The computer took").says("ranked");
    ann.click(&last, "Rematch").await.refuses("already have a game");
    ann.play_out(board).await.says("Ann wins");

    let last = ann.win("sticks").await;
    ann.click(&last, "Rematch").await.says("**21** sticks left").says("ranked");
}

#[tokio::test]
async fn next_climbs_the_levels_and_the_variants_until_the_sprint_is_all_that_is_left() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let mut last = ann.win("level:stupid").await;
    let mut games = 1;
    assert_eq!(last.labels(), ["Next: Marbles · average", "Rematch", "Review"]);
    while last.offers("Next") {
        (last, games) = (ann.play_out(ann.click(&last, "Next").await).await, games + 1);
    }
    assert_eq!(games, 2 + 6 * 4);
    ann.click(last.says("120 of the 120").says("every point there is"), "Sprint").await.says("0 solved");
    ann.say("/nim leaderboard").await.says("#1 Ann · 120 points · 26 won, 0 lost 🔵🪵🔴⚖️🪙🃏");
}

#[tokio::test]
async fn a_private_game_and_all_that_follows_from_it_stay_private() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let last = ann.win("sticks private:true").await;
    for label in ["Next", "Rematch"] {
        let messages = [ann.click(&last, label).await, ann.say("/nim draw n:1").await, ann.say("/nim resign").await];
        assert!(messages.iter().all(|message| message.says("Ann against").private));
    }
}

#[tokio::test]
async fn wild_offers_only_its_own_takes_and_ends_when_none_fits() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.say("/nim start takes:٣،٢ piles:13 level:smart first:me").await;
    assert_eq!(
        board.says("Take **2** or **3** from one pile. Whoever cannot move loses.").labels()[..3],
        ["Take 2", "Take 3", "Hint"]
    );
    ann.say("/nim draw n:1").await.refuses("one of these: 2, 3.");
    ann.play_out(board).await.says("The computer cannot move").says("Ann wins").says("practice");
}

#[tokio::test]
async fn a_board_with_several_piles() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start piles:3,4,5 level:smart first:me last:loses").await;
    ann.say("/nim draw n:1").await.refuses("which `pile`");
    assert_snapshot!(ann.say("/nim draw n:3 pile:1").await.text, @r"
    **Classic** · Ann against the smart computer · practice
    Take any number from one pile. **Whoever takes the last stone loses.** ⚠️
    Ann took 3 from pile 1, leaving 0-4-5. The computer took 1 from pile 3, leaving 0-4-4.
    Pile 1: **0**
    Pile 2: **4** 🟡🟡🟡🟡
    Pile 3: **4** 🟢🟢🟢🟢
    **Ann to move**.
    ");
    ann.say("/nim draw n:1 pile:1").await.refuses("not enough left there");
    ann.say("/nim draw n:1 pile:both").await.refuses("`2`, `3`");
    ann.say("/nim rules").await.says("takes the last stone loses");
}
