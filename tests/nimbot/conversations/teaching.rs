//! Hints and reviews.

use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn a_hint_explains_in_each_variants_own_terms() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for (options, take, reason) in [
        ("piles:98", "Take 35", "1, 3, 7, 15, 31, 63"),
        ("sticks", "Take 1", "21 − 1 = 20, which is a multiple of 4"),
        ("sticks piles:23 max_take:4 last:loses", "Take 2", "one more than a multiple of 5"),
        (
            "piles:3 4 5",
            "Take 2 from pile 1",
            "2× 1× 2×\n```\nCover up pile 1. In the other piles, these groups have no partner: 1.",
        ),
        ("piles:1 1 5 last:loses", "Take 4 from pile 3", "This is the exception"),
        ("piles:9 6 max_take:3", "Take 1 from pile 2", "pile 2 must go from a remainder of 2 to a remainder of 1"),
        ("wythoff piles:9 12", "Take 5 from both", "that gap is 4-7"),
        ("fibonacci piles:20", "Take 2", "20 = 13 + 5 + 2"),
        (
            "takes:1 4 5 piles:9 12",
            "Take 1 from pile 2",
            " 0  1  2  3  4  5  6  7  8  9\n 0  1  0  1  2  3  2  3  0  1",
        ),
        ("piles:63", "No move wins", "whoever must move from here loses"),
    ] {
        ann.say(&format!("/nim start {options} first:me")).await;
        let nudge = ann.say("/nim hint").await;
        assert!(nudge.never_says(take).never_says(reason).never_says("63").private);
        assert!(ann.click(&nudge, "Show the move").await.says(take).says(reason).in_place);
        ann.say("/nim resign").await;
    }
}

#[tokio::test]
async fn a_win_after_a_hint_scores_nothing_even_across_a_restart() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.say("/nim start sticks level:smart").await;
    ann.click(&board, "Hint (no points, ends streak)").await.says("scores no points");
    let chat = chat.another_process().await;
    let [ann] = chat.users(["Ann"]);
    ann.play_out(board).await.says("Ann wins").says("No points after a hint");
    ann.say("/nim stats").await.says("0 points · 1 won").says("In a row: 0");
}

#[tokio::test]
async fn only_a_practice_duel_has_hints_and_only_for_the_mover() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    assert!(!ann.duel(&bob, "").await.offers("Hint"));
    ann.say("/nim hint").await.refuses("no hints");
    ann.say("/nim resign").await;
    let board = ann.duel(&bob, "variant:sticks first:me").await;
    bob.click(&board, "Hint").await.refuses("not your turn");
    ann.click(&board, "Hint").await.says("same total");
}

#[tokio::test]
async fn a_review_blames_only_the_move_that_threw_the_game_away() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim review").await.refuses("no finished game");
    for line in ["/nim start piles:12 level:smart first:me", "1", "3", "1"] {
        ann.say(line).await;
    }
    let review = ann.say("/nim review").await;
    assert!(review.private);
    assert_snapshot!(review.text, @r"
    **Review** · Marbles · Ann against the smart computer
    The game began from 12.
    1\. Ann took 1, leaving 11. ❌
    2\. The computer took 4, leaving 7.
    3\. Ann took 3, leaving 4.
    4\. The computer took 1, leaving 3.
    5\. Ann took 1, leaving 2.
    6\. The computer took 1, leaving 1.
    -# ❌ marks a move that threw away a sure win.
    **Move 1 decided the game**: it threw away a sure win. From 12, one way to win was to take 5, leaving 7.
    ");
}

#[tokio::test]
async fn trying_again_starts_from_the_deciding_moment_with_fibonaccis_limit() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start fibonacci piles:20 level:smart first:me").await;
    chat.roll_next(&[1]);
    ann.say("/nim draw n:2").await.says("The computer took 2, leaving 16.");
    ann.say("/nim draw n:1").await;
    ann.say("/nim resign").await;
    let review = ann.say("/nim review").await;
    ann.click(&review, "How to win").await.says("Fibonacci numbers");
    ann.click(&review, "Try again").await.says("The last take was 2.").says("**16** coins").says("practice");
    let chat = chat.another_process().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.say("/nim board").await;
    ann.play_out(board.says("take 1 to 4").clone()).await.says("Ann wins");
}

#[tokio::test]
async fn a_review_recommends_the_move_that_its_strategy_leads_to() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for line in ["/nim start piles:8 9 7 max_take:3 level:smart first:me", "1 2", "/nim resign"] {
        ann.say(line).await;
    }
    ann.say("/nim review").await.says("take 2 from pile 3, leaving 8-9-5");
}

#[tokio::test]
async fn a_review_says_when_a_game_could_not_be_won() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let last = ann.win("piles:15 level:smart first:me").await;
    ann.click(&last, "Review").await.says("The winner never slipped").never_says("❌");
}

#[tokio::test]
async fn a_review_accepts_any_winning_move() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for pile in 1..=3 {
        ann.say("/nim start piles:3 5 7 level:smart first:me").await;
        ann.play_out(ann.say(&format!("/nim draw n:1 pile:{pile}")).await).await.says("Ann wins");
        ann.say("/nim review").await.never_says("❌");
    }
}

#[tokio::test]
async fn nothing_gives_the_strategy_away_unasked() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for variant in ["marbles", "sticks", "classic", "wythoff", "fibonacci", "wild"] {
        let start = format!("/nim start {variant}");
        for line in [&start, "/nim rules", "/nim draw n:999 pile:1", "/nim help", "/nim resign"] {
            let message = ann.say(line).await;
            for secret in ["multiple", "groups", "value", "safe", "Fibonacci number"] {
                message.never_says(secret);
            }
        }
    }
}
