//! The daily puzzle.

use crate::support::{Chat, Message, User};

async fn solve(user: &User<'_>) -> Message {
    user.play_out(user.say("/nim daily").await).await
}

#[tokio::test]
async fn one_try_follows_the_player_across_servers_and_processes() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let ann = &chat.users(["Ann"])[0];
    let elsewhere = other.users(["Ann"])[0].at(2, 2);
    let (board, same) = tokio::join!(ann.say("/nim daily"), elsewhere.say("/nim daily"));
    assert!(
        board.says("2027-01-04").says("**22** sticks left").says("the smart computer").never_says("practice").private
    );
    assert_eq!((&board.text, board.offers("Hint")), (&same.text, false));

    let (first, second) = tokio::join!(ann.click(&board, "Take 1"), elsewhere.click(&same, "Take 2"));
    let outdated = [&first, &second]
        .map(|board| board.says("**18** sticks left").never_says("one try").text.contains("did nothing"));
    assert_ne!(outdated[0], outdated[1]);
    let question = ann.click(&first, "Resign").await;
    ann.click(question.says("only try"), "Confirm").await.notices[0].says("Ann resigned");
    assert_eq!(elsewhere.say("/nim daily").await.labels(), ["Share", "Review"]);
}

#[tokio::test]
async fn it_blocks_no_game_and_is_on_no_leaderboard() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim daily").await;
    ann.say("/nim draw n:1").await.refuses("its own board");
    ann.say("/nim start piles:50 first:me").await;
    solve(&ann).await.says("Your streak is 1 day.");
    ann.say("/nim board").await.says("**50**");
    ann.say("/nim leaderboard").await.says("Nobody is listed");
}

#[tokio::test]
async fn rules_and_review_are_the_dailys_and_trying_it_again_stays_private() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.win("wythoff").await;
    chat.skip("1m");
    let board = ann.say("/nim daily").await;
    ann.say("/nim rules").await.says("Take 1 to 5.");
    ann.say("/nim review").await.says("Wythoff");
    ann.play_out(ann.tap(board.a_move(false)).await).await;
    let review = ann.say("/nim review").await;
    assert!(ann.click(review.says("began from 22"), "Try again").await.says("**22** sticks left").private);
}

#[tokio::test]
async fn a_result_is_shared_once_with_no_spoiler_and_a_way_to_play() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let last = solve(&ann).await;
    let shared = ann.click(&last, "Share").await;
    assert_eq!(
        (shared.private, shared.text.as_str()),
        (false, "**Daily puzzle 2027-01-04**\n✅ Ann solved it, for a streak of 1 day.")
    );
    ann.click(&last, "Share").await.refuses("already shared");
    assert!(bob.click(&shared, "Play").await.says("Bob to move").private);
}

#[tokio::test]
async fn a_streak_grows_through_the_week_and_ends_with_a_missed_day_but_the_best_stays() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for day in 1..=7 {
        solve(&ann).await.says(&format!("streak is {day} day"));
        chat.skip("1d");
    }
    ann.at(2, 2).say("/nim stats").await.says("**Daily puzzle** · In a row: 7, best 7");
    chat.skip("1d");
    ann.say("/nim stats").await.says("In a row: 0, best 7");
    chat.skip("100d");
    chat.bot.purge().await.unwrap();
    solve(&ann).await;
    ann.say("/nim stats").await.says("In a row: 1, best 7");
}

#[tokio::test]
async fn one_begun_before_midnight_can_be_finished_the_next_day_even_after_that_days() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    chat.skip("11h 59m 56s");
    let _ = ann.say("/nim daily").await;
    let bobs = bob.say("/nim daily").await;
    chat.skip("4s");
    let today = ann.say("/nim daily").await;
    let yesterday = ann.click(today.says("2027-01-05"), "Finish yesterday's").await;
    ann.play_out(today).await.says("streak is 1 day");
    ann.play_out(yesterday).await.says("2027-01-04").says("Ann wins");
    ann.say("/nim stats").await.says("In a row: 2, best 2");
    chat.skip("1d");
    bob.click(&bobs, "Take 1").await.refuses("has closed");
}

#[tokio::test]
async fn a_streak_holds_for_48_hours_whatever_the_dates() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for (pause, streak) in [("4h", "1 day"), ("34h", "2 days"), ("47h 59m", "3 days"), ("48h", "1 day")] {
        chat.skip(pause);
        ann.play_out(ann.say("/nim daily").await).await.says(&format!("streak is {streak}"));
    }
}
