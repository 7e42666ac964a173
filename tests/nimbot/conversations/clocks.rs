//! Time limits.

use nimbot::Shards;

use crate::support::{Chat, Database, User, only_shard};

#[tokio::test]
async fn an_abandoned_duel_ends_by_itself_once() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let board = ann.duel(&bob, "").await;
    assert!(chat.wait("9m").await.is_empty());
    ann.click(&board, "Take 1").await;
    assert!(chat.wait("9m 59s").await.is_empty());
    let notices = chat.wait("1s").await;
    notices[0].says("Bob ran out of time.").says("Ann wins").says("1500 → **1662**");

    assert_eq!((notices.len(), chat.wait("20m").await.len()), (1, 0));
    assert!(chat.another_process().await.wait("11m").await.is_empty());
    assert!(bob.click(&board, "Take 1").await.says("Bob ran out of time.").in_place);
    bob.say("/nim stats").await.says("0 won, 1 lost");
    bob.say("/nim start").await.says("Bob to move");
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
    chat.wait("10m").await[0].says("lapsed");
    bob.click(&challenge, "Accept").await.says("lapsed");
    bob.say("/nim leaderboard duels").await.says("Nobody is listed");
}

#[tokio::test]
async fn downtime_gives_a_whole_turn_again() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "").await;
    chat.wait("9m").await;

    // Off the gateway.
    chat.wait_on(&Shards { count: 1, ids: vec![] }, "31s").await;
    assert!(chat.wait("9m 59s").await.is_empty());
    // Stopped.
    chat.skip("3d");
    let chat = chat.another_process().await;
    assert!(chat.wait("9m 59s").await.is_empty());
    // Connected in name only.
    chat.skip("1s");
    assert!(chat.bot.sweep(&only_shard(), async { false }).await.unwrap().is_empty());
    assert!(chat.wait("9m 59s").await.is_empty());

    chat.wait("1s").await[0].says("Bob wins");
}

#[tokio::test]
async fn a_whole_turn_follows_the_end_of_a_database_outage() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "").await;
    chat.wait("1m").await;
    chat.database().execute("ALTER TABLE notes RENAME TO no_notes; ALTER TABLE games RENAME TO no_games").await;
    chat.bot.handle(&ann.request(User::command("/nim draw n:1"))).await.unwrap_err();
    for _ in 0..19 {
        chat.skip("30s");
        chat.bot.sweep(&only_shard(), async { true }).await.unwrap_err();
    }
    chat.database().execute("ALTER TABLE no_notes RENAME TO notes; ALTER TABLE no_games RENAME TO games").await;
    assert!(chat.wait("9m 59s").await.is_empty());
    chat.wait("1s").await[0].says("Ann ran out of time");
}

#[tokio::test]
async fn a_blip_delays_a_solo_game_by_minutes_and_not_by_a_whole_turn() {
    let chat = Chat::on(Database::new().await, &[("NIMBOT_SOLO_TURN_LIMIT", "1h")]).await;
    chat.users(["Ann"])[0].say("/nim start").await;
    chat.wait("59m 59s").await;
    chat.skip("1s");
    chat.bot.sweep(&only_shard(), async { false }).await.unwrap();
    assert!(chat.wait("9m 59s").await.is_empty());
    chat.wait("1s").await[0].says("Time ran out");
}

#[tokio::test]
async fn a_damaged_game_stops_no_other_clock() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.at(1, 2).duel(&bob.at(1, 2), "").await;
    ann.duel(&bob, "").await;
    chat.database().execute("UPDATE games SET moves = '999' WHERE channel = 2").await;
    chat.wait("10m").await[0].says("Ann ran out of time");
}

#[tokio::test]
async fn a_process_runs_only_its_own_shards_clocks() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for (shard, variant) in [(2, "sticks"), (3, "classic")] {
        ann.at(shard << 22, shard).duel(&bob.at(shard << 22, shard), &format!("variant:{variant}")).await;
    }
    let notices = chat.wait_on(&Shards { count: 4, ids: vec![0, 3] }, "11m").await;
    assert_eq!(notices.len(), 1);
    notices[0].says("**Classic**");
}

#[tokio::test]
async fn a_click_at_the_deadline_is_a_move_or_a_forfeit_never_both() {
    let chat = Chat::on(Database::new().await, &[("NIMBOT_DUEL_TURN_LIMIT", "20s")]).await;
    let other = chat.another_process().await;
    let [ann, bob] = other.users(["Ann", "Bob"]);
    for head_start in 0..12 {
        let board = ann.duel(&bob, "variant:sticks practice:true").await;
        chat.wait("0s").await;
        chat.skip("20s");
        let clicking = async {
            for _ in 0..head_start {
                bob.say("/nim stats").await;
            }
            ann.click(&board, "Take 1").await
        };
        let (clicked, notices) = tokio::join!(clicking, chat.wait("0s"));
        if let [notice] = &notices[..] {
            assert_eq!(clicked.says("Ann ran out of time").never_says("took").text, notice.text);
        } else {
            clicked.says("Bob to move");
            bob.say("/nim resign").await.says("Ann wins");
        }
    }
}
