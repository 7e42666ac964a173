//! The sprint, and its monthly leaderboard.

use crate::support::Chat;

#[tokio::test]
async fn three_misses_end_a_run_whose_last_board_goes_over_them() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let mut board = ann.sprint("", 4).await;
    assert!(board.says("4 solved · 3 lives").says("**Marbles**").private && !board.offers("Hint"));
    ann.say("/nim rules").await.says("Half is rounded down");
    for lives in ["2 lives", "1 life"] {
        board = ann.tap(board.a_move(false)).await;
        board.says(&format!("4 solved · {lives}")).says("one way to win was");
    }
    let last = ann.tap(board.a_move(false)).await;
    assert_eq!((last.says("No lives").text.matches('❌').count(), last.labels()), (3, vec!["Again", "Share", "Learn"]));

    let shared = ann.click(&last, "Share").await;
    assert!(!shared.says("4 solved").says("Ann").private);
    ann.click(&last, "Share").await.refuses("already shared");
    bob.click(&shared, "Play").await.says("0 solved · 3 lives");
}

#[tokio::test]
async fn a_double_tap_is_one_answer_and_the_clock_runs_through_a_restart() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.sprint("", 0).await;
    ann.say("/nim rules").await.says("Take 1 to 3.");
    let (first, second) = tokio::join!(ann.tap(board.a_move(true)), ann.tap(board.a_move(true)));
    assert_eq!(first.says("1 solved · 3 lives").text, second.text);

    chat.skip("2m 59s");
    let chat = chat.another_process().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.tap(first.a_move(true)).await;
    chat.skip("1s");
    assert!(
        !ann.tap(board.a_move(true)).await.says("2 solved").says("Time is up").says("best this month").offers_moves()
    );
    assert!(chat.wait("1h").await.is_empty());
}

#[tokio::test]
async fn the_best_run_counts_as_it_rises_and_a_drill_counts_for_nothing() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let first = ann.sprint("", 3).await;
    ann.sprint("", 0).await.notices[0].says("3 solved").says("is over");
    ann.tap(first.a_move(true)).await.says("3 solved");
    ann.sprint("", 2).await;
    bob.sprint("", 3).await;
    bob.sprint("wild", 9).await.says("Drill").says("Whoever cannot move");
    bob.say("/nim leaderboard sprint").await.says("#1 Ann · 3 solved").says("#1 Bob · 3 solved");
    bob.at(2, 2).say("/nim leaderboard sprint").await.says("Nobody is listed");
}

#[tokio::test]
async fn the_leaderboard_starts_afresh_each_month_and_names_the_last_winner() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    for (user, solved) in [(&ann, 5), (&eve, 4)] {
        user.sprint("", solved).await;
    }
    chat.skip("28d");
    eve.say("/nim leaderboard sprint").await.says("Nobody is listed").says("Last month: Ann · 5 solved");
    for (user, solved) in [(&ann, 1), (&bob, 2)] {
        user.sprint("", solved).await;
    }
    let leaderboard = eve.say("/nim leaderboard sprint").await;
    leaderboard.says("#1 Bob · 2 solved\n#2 Ann · 1 solved").says("Last month: Ann · 5 solved").never_says("Eve");
    ann.say("/nim stats").await.says("**Sprint** · #2 · best ever 5, this month 1");
    chat.skip("60d");
    eve.say("/nim leaderboard sprint").await.never_says("Last month");
}

#[tokio::test]
async fn void_exclude_and_reset_cover_sprints() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let moderator = bob.as_moderator();
    let board = ann.sprint("", 1).await;
    moderator.say("/nim-admin void Ann").await.says("keeps its score so far");
    assert!(!ann.tap(board.a_move(true)).await.says("1 solved").offers_moves());

    let board = ann.sprint("", 1).await;
    moderator.say("/nim-admin exclude Ann").await;
    ann.tap(board.a_move(true)).await;
    bob.say("/nim leaderboard sprint").await.says("Nobody is listed");
    moderator.say("/nim-admin include Ann").await;
    bob.say("/nim leaderboard sprint").await.says("#1 Ann · 1 solved");
    ann.sprint("", 3).await;
    let board = ann.sprint("", 0).await;
    moderator.click(&moderator.say("/nim-admin reset").await, "Confirm").await;
    bob.say("/nim leaderboard sprint").await.says("Nobody is listed");
    assert_eq!(ann.say("/nim board").await.controls, board.controls);
    ann.tap(board.a_move(true)).await;
    bob.say("/nim leaderboard sprint").await.says("#1 Ann · 1 solved");
}
