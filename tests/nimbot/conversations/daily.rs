//! The daily puzzle.

use crate::support::{Chat, Message, User};

async fn solve(user: &User<'_>) -> Message {
    let mut board = user.say("/nim daily").await;
    while board.offers_moves() {
        let label = match board.best_move().split_once(' ').unwrap() {
            (count, _) if !board.text.contains("Pile 1") => format!("Take {count}"),
            (count, "both") => format!("Take {count} from both"),
            (count, pile) => format!("Take {count} from pile {pile}"),
        };
        board = user.click(&board, &label).await;
    }
    board
}

#[tokio::test]
async fn one_try_follows_the_player_across_servers_and_processes() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let (ann, elsewhere) = (&chat.users(["Ann"])[0], other.users(["Ann"])[0].at(2, 2));
    let (board, same) = tokio::join!(ann.say("/nim daily"), elsewhere.say("/nim daily"));
    assert!(board.says("2027-01-04").says("**22** sticks left").says("playing smart").private);
    assert_eq!((&board.text, board.labels().contains(&"Hint")), (&same.text, false));

    let (first, second) = tokio::join!(ann.click(&board, "Take 1"), elsewhere.click(&same, "Take 2"));
    assert_eq!(first.says("**18** sticks left").text, second.text);
    ann.click(&first, "Resign").await;
    assert_eq!(elsewhere.say("/nim daily").await.says("not this time").labels(), ["Review"]);
}

#[tokio::test]
async fn it_blocks_no_game_and_is_on_no_leaderboard() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim daily").await;
    ann.say("/nim draw n:1").await.refuses("its own board");
    ann.say("/nim start piles:50 first:me").await;
    solve(&ann).await.says("`Daily Nim 2027-01-04 · ✅ solved · 🔥 1 day in a row`");
    ann.say("/nim board").await.says("**50**");
    ann.say("/nim leaderboard").await.says("Nobody is listed");
}

#[tokio::test]
async fn a_streak_grows_through_the_week_and_ends_with_a_missed_day() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for day in 1..=7 {
        solve(&ann).await.says(&format!("🔥 {day} day"));
        chat.skip("1d");
    }
    ann.at(2, 2).say("/nim stats").await.says("streak of 7 days");
    chat.skip("1d");
    ann.say("/nim stats").await.says("streak of 0 days");
}

#[tokio::test]
async fn it_closes_at_midnight() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.say("/nim daily").await;
    chat.skip("12h");
    ann.click(&board, "Take 1").await.refuses("closed at midnight");
    ann.say("/nim daily").await.says("2027-01-05").says("**51** marbles left");
}
