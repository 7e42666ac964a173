//! Time limits.

use nimbot::{Cause, Incident};

use crate::support::{Chat, Database, User};

#[tokio::test]
async fn an_abandoned_duel_brings_one_reminder_a_turn_and_ends_by_itself_once() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let board = ann.duel(&bob, "").await;
    assert!(chat.wait("9m").await.is_empty());
    ann.click(&board, "Take 1").await;
    assert!(chat.wait("59s").await.is_empty());
    assert_eq!(chat.wait("1s").await[0].says("it is your move").pings, [bob.id()]);
    assert!(chat.wait("8m 59s").await.is_empty());
    let notices = chat.wait("1s").await;
    notices[0].says("Bob ran out of time.").says("Ann wins").says("1500 → **1662**");

    assert_eq!((notices.len(), chat.wait("20m").await.len()), (1, 0));
    assert!(chat.another_process().await.wait("11m").await.is_empty());
    assert!(bob.click(&board, "Take 1").await.says("Bob ran out of time.").in_place);
    bob.say("/nim stats").await.says("0 won, 1 lost");
    assert!(chat.database().rows("SELECT * FROM alarms").await.is_empty());
}

#[tokio::test]
async fn blitz_has_short_turns_and_no_reminder() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "first:me blitz:true").await;
    assert!(chat.wait("29s").await.is_empty());
    chat.wait("1s").await[0].says("Ann ran out of time");
}

#[tokio::test]
async fn a_game_keeps_the_limit_that_it_began_with() {
    let chat = Chat::new().await;
    let board = chat.users(["Ann"])[0].duel(&chat.users(["Bob"])[0], "first:me").await;
    let chat = chat.restarted_with(&[("NIMBOT_DUEL_TURN_LIMIT", "5s")]).await;
    chat.users(["Ann"])[0].click(&board, "Take 1").await;
    assert!(chat.endings_after("9m 59s").await.is_empty());
    chat.wait("1s").await[0].says("Bob ran out of time");
}

#[tokio::test]
async fn an_abandoned_solo_game_is_lost_only_if_it_was_begun() {
    let chat = Chat::on(Database::new().await, &[("NIMBOT_SOLO_TURN_LIMIT", "1m")]).await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.say("/nim start sticks").await;
    ann.say("/nim draw n:1").await;
    chat.wait("1m").await[0].says("Ann ran out of time.").says("The computer wins");
    bob.say("/nim start first:them").await;
    chat.wait("1m").await[0].says("no result");
    bob.say("/nim leaderboard").await.says("#1 Ann · 0 points · 0 won, 1 lost").never_says("Bob");
}

#[tokio::test]
async fn a_lapsed_challenge_costs_nothing() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge opponent:Bob").await;
    chat.wait("10m").await[0].says("Nobody answered");
    bob.click(&challenge, "Accept").await.says("run out of time");
    bob.say("/nim leaderboard duels").await.says("Nobody is listed");
}

#[tokio::test]
async fn any_outage_gives_a_whole_turn_again() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "first:me").await;
    chat.wait("9m 59s").await;

    chat.outage("2s").await;
    assert!(chat.endings_after("9m 59s").await.is_empty());
    chat.skip("3d");
    let chat = chat.another_process().await;
    assert!(chat.endings_after("9m 59s").await.is_empty());
    let now = chat.bot.now().steady;
    chat.bot.uptime().report(Incident { cause: Cause::Overload, place: ann.place, player: None }, now);
    assert!(chat.endings_after("9m 59s").await.is_empty());

    chat.wait("1s").await[0].says("Bob wins");
}

#[tokio::test]
async fn a_loss_on_time_waits_for_word_from_the_gateway() {
    let chat = Chat::new().await;
    chat.users(["Ann"])[0].duel(&chat.users(["Bob"])[0], "first:me blitz:true").await;
    chat.wait("29s").await;
    chat.skip("1h");
    assert!(chat.sweep().await.is_empty() && chat.bot.uptime().needs_proof(0));
    chat.wait("0s").await[0].says("Ann ran out of time");
}

#[tokio::test]
async fn a_whole_turn_follows_the_end_of_a_database_outage() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "first:me").await;
    chat.database().execute("ALTER TABLE notes RENAME TO no_notes; ALTER TABLE games RENAME TO no_games").await;
    chat.bot.handle(&ann.request(User::command("/nim draw n:1"))).await.unwrap_err();
    chat.skip("11m");
    chat.bot.sweep().await.unwrap_err();
    chat.database().execute("ALTER TABLE no_notes RENAME TO notes; ALTER TABLE no_games RENAME TO games").await;
    chat.sweep().await[0].says("Ann to move").never_says("took");
    assert!(chat.endings_after("9m 59s").await.is_empty());
    chat.wait("1s").await[0].says("Ann ran out of time");
}

#[tokio::test]
async fn a_short_outage_delays_a_solo_game_by_minutes_and_not_by_a_whole_turn() {
    let chat = Chat::new().await;
    chat.users(["Ann"])[0].say("/nim start").await;
    chat.wait("23h 59m 59s").await;
    chat.outage("29s").await;
    assert!(chat.endings_after("9m 59s").await.is_empty());
    chat.wait("1s").await[0].says("Time ran out");
}

#[tokio::test]
async fn a_wall_clock_that_jumps_moves_the_countdown_and_nothing_else() {
    let countdown = |text: &str| text.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse::<i64>().unwrap();
    for seconds in [-3600, 3600] {
        let chat = Chat::new().await;
        let [ann, bob] = chat.users(["Ann", "Bob"]);
        let board = ann.duel(&bob, "first:me blitz:true").await;
        chat.set_wall_clock_ahead(seconds);
        assert_eq!(countdown(&ann.say("/nim board").await.text), countdown(&board.text) + seconds);
        assert!(chat.wait("29s").await.is_empty());
        chat.wait("1s").await[0].says("Ann ran out of time");
    }
}

#[tokio::test]
async fn a_wall_clock_that_jumps_far_ahead_deletes_and_unlists_nothing() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.beat(&bob).await;
    ann.say("/nim daily").await;
    let before = chat.database().dump().await;
    chat.set_wall_clock_ahead(365 * 86_400);
    chat.bot.tidy().await.unwrap();
    chat.bot.purge().await.unwrap();
    assert_eq!(chat.database().dump().await, before);
}

#[tokio::test]
async fn a_process_runs_only_its_own_shards_clocks() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for (shard, variant) in [(2, "wild"), (4, "classic")] {
        ann.at(shard << 22, shard).duel(&bob.at(shard << 22, shard), &format!("variant:{variant}")).await;
    }
    let now = chat.bot.now().steady;
    chat.bot.uptime().connected(0, 4, now);
    let notices = chat.wait("11m").await;
    assert_eq!(notices.len(), 1);
    notices[0].says("**Classic**");
}

#[tokio::test]
async fn a_click_at_the_deadline_is_a_move_or_a_forfeit_never_both() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let [ann, bob] = other.users(["Ann", "Bob"]);
    for head_start in 0..12 {
        let board = ann.duel(&bob, "variant:sticks first:me blitz:true").await;
        chat.skip("30s");
        let clicking = async {
            for _ in 0..head_start {
                bob.say("/nim stats").await;
            }
            ann.click(&board, "Take 1").await
        };
        let (clicked, notices) = tokio::join!(clicking, chat.wait("0s"));
        if let [notice] = &notices[..] {
            clicked.says(&notice.says("Ann ran out of time").text).says("your tap did nothing");
        } else {
            clicked.says("Bob to move");
            bob.say("/nim resign").await.says("Ann wins");
        }
    }
}
