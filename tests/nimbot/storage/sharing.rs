//! Several processes on one database.

use futures_util::FutureExt;
use futures_util::future::join_all;
use nimbot::Reply;
use sqlx::{Connection, Executor};
use tokio::task::unconstrained;

use crate::support::{Chat, User};

#[tokio::test]
async fn a_stale_session_neither_overwrites_nor_misleads() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let [here] = chat.users(["Ann"]);
    let [there] = other.users(["Ann"]);
    here.say("/nim board").await.refuses("no game");
    there.say("/nim start sticks level:smart").await;
    here.say("/nim start").await.refuses("already have a game");
    there.say("/nim draw n:2").await.says("**16**");
    here.say("/nim draw n:2").await.says("**12**");
    there.say("/nim board").await.says("**12**");
    here.as_moderator().say("/nim-admin void Ann").await;
    there.say("/nim draw n:2").await.refuses("no game");
}

#[tokio::test]
async fn one_stale_move_does_not_fail_those_committed_with_it() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let [ann] = chat.users(["Ann"]);
    let everywhere = async |line| join_all((1..=20).map(async |channel| ann.at(1, channel).say(line).await)).await;
    everywhere("/nim start sticks level:smart").await;
    other.users(["Ann"])[0].at(1, 7).say("/nim draw n:2").await;
    for (channel, board) in (1..).zip(everywhere("/nim draw n:2").await) {
        board.says(if channel == 7 { "**12**" } else { "**16**" });
    }
}

#[tokio::test]
async fn two_processes_that_get_every_event_make_each_move_once() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let players: Vec<User> = (0..50).map(|number| chat.users([&format!("P{number}")])[0].clone()).collect();
    join_all(players.iter().map(|player| player.say("/nim start sticks first:me piles:1000 max_take:1"))).await;
    for _ in 0..4 {
        let draws: Vec<_> = players.iter().map(|player| player.request(User::command("/nim draw n:1"))).collect();
        let here = join_all(draws.iter().map(|draw| chat.bot.handle(draw)));
        let (here, there) = tokio::join!(here, join_all(draws.iter().rev().map(|draw| other.bot.handle(draw))));
        let boards = here
            .into_iter()
            .chain(there)
            .filter(|response| matches!(response.as_ref().unwrap().reply, Reply::Board(..)));
        assert_eq!(boards.count(), 50);
    }
    assert_eq!(chat.database().rows("SELECT DISTINCT moves FROM games").await, ["1 1 1 1 1 1 1 1"]);
}

#[tokio::test]
async fn moves_in_one_channel_share_a_commit() {
    let chat = Chat::new().await;
    let players: Vec<User> = (0..200).map(|number| chat.users([&format!("P{number}")])[0].clone()).collect();
    let commits = async || chat.database().rows("SELECT version FROM sessions").await[0].parse::<i64>().unwrap();
    join_all(players.iter().map(|player| player.say("/nim start sticks"))).await;
    let before = commits().await;
    let lock = chat.database().lock().await;
    let mut moves = Box::pin(unconstrained(join_all(players.iter().map(|player| player.say("/nim draw n:1")))));
    assert!((&mut moves).now_or_never().is_none());
    lock.close().await.unwrap();
    moves.await;
    // The first commit takes those that the writer saw before it met the lock, and the second takes all the rest.
    assert!(commits().await - before <= 2);
}

#[tokio::test]
async fn a_move_that_nobody_waits_for_leaves_every_process_with_the_same_board() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start sticks first:me piles:100 max_take:1").await;
    let lock = chat.database().lock().await;
    for _ in 0..5 {
        assert!(ann.say("/nim draw n:1").now_or_never().is_none());
    }
    lock.close().await.unwrap();
    assert_eq!(ann.say("/nim draw n:1").await.text, User::new(&other, "Ann").say("/nim board").await.text);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn an_answer_waits_for_a_close_that_another_process_is_storing() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let board = ann.click(&ann.say("/nim quiz").await, "Play").await;
    let mut closing = chat.database().connect().await;
    closing.execute("BEGIN; UPDATE quizzes SET finished_at = 1").await.unwrap();
    let mut answering = Box::pin(ann.tap(board.an_answer(true).unwrap()));
    let waiters = "SELECT CAST(pid AS BIGINT) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    tokio::select! {
        early = &mut answering => panic!("it did not wait: {}", early.text),
        () = async { while chat.database().rows(waiters).await.is_empty() {} } => {}
    }
    closing.execute("COMMIT").await.unwrap();
    answering.await.says("0 of 8 right").says("closed");
}

#[tokio::test]
async fn a_request_that_looks_in_two_places_is_answered_while_others_moves_wait() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.say("/nim start").await;
    tokio::join!(ann.say("/nim draw n:1"), bob.say("/nim board")).1.refuses("no game running");
}

#[tokio::test]
async fn concurrent_results_for_one_player_are_all_counted() {
    let first = Chat::new().await;
    let chats = [first.another_process().await, first.another_process().await, first];
    join_all((1..=24).zip(chats.iter().cycle()).map(async |(channel, chat)| {
        let [ann, rival] = chat.users(["Ann", &format!("Rival {channel}")]).map(|user| user.at(1, channel));
        ann.win("sticks level:stupid").await;
        if channel % 2 == 0 { ann.beat(&rival).await } else { rival.beat(&ann).await }
    }))
    .await;
    let stats = chats[0].users(["Ann"])[0].say("/nim stats").await;
    stats.says("#1 · 4 points · 24 won, 0 lost").says("12 won, 12 lost");
}
