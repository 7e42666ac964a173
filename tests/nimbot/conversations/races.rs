//! Ranked duels: the race for the first move, and both players being there for it.

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Chat, User};

#[tokio::test]
async fn whoever_finds_the_winning_move_first_wins_every_variant() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for variant in ["marbles", "classic", "wythoff", "fibonacci", "wild"] {
        let board = ann.duel(&bob, &format!("variant:{variant}")).await;
        assert!(!board.says("Whoever moves first").says("· ranked").offers("Hint"));
        bob.play_out_with(&ann, board).await.says("Bob wins");
    }
}

#[tokio::test]
async fn the_opening_is_made_on_the_board_and_of_two_at_once_one_counts() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let board = ann.duel(&bob, "").await;
    ann.say("/nim draw n:1").await.refuses("made on the board");
    let (first, second) = tokio::join!(ann.tap(board.a_move(false)), bob.tap(board.a_move(true)));
    first.says("Bob to move");
    bob.play_out_with(&ann, second.says("Ann was faster").clone()).await.says("Bob wins");
}

#[tokio::test]
async fn a_race_waits_until_both_are_there() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let challenge = ann.say("/nim challenge").await;
    chat.skip("21s");
    let call = bob.click(challenge.says("It is a race"), "Accept").await;
    assert_eq!((call.labels(), &call.pings[..], call.in_place), (vec!["Ready", "Decline"], &[ann.id()][..], false));
    eve.click(&challenge, "Accept").await.refuses("not yours");
    let again = bob.click(&call, "Ready").await;
    assert!(again.in_place && again.pings.is_empty() && !again.offers_moves());

    chat.skip("21s");
    let call = ann.click(&call, "Ready").await;
    assert_eq!(call.pings, [bob.id()]);
    chat.skip("20s");
    bob.click(&call, "Ready").await.says("Whoever moves first");
}

#[tokio::test]
async fn an_accepted_challenge_holds_nobody_and_lapses_at_no_cost() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge").await;
    chat.skip("1m");
    bob.click(&challenge, "Accept").await;
    bob.say("/nim start").await.says("Bob to move");
    chat.wait("10m").await[0].says("because Ann did not tap Ready");
    bob.say("/nim leaderboard duels").await.says("Nobody is listed");
}

#[tokio::test]
async fn an_unopened_race_has_no_result_but_resigning_it_is_a_loss() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.duel(&bob, "").await;
    let last = chat.wait("10m").await.remove(0);
    let offer = ann.click(last.says("no result"), "Rematch").await;
    bob.click(offer.says("It is a race"), "Accept").await;
    ann.say("/nim resign").await.says("Bob wins").says("Ann: 1500 → **1338**");
    ann.say("/nim review").await.says("could still have won");
}

#[tokio::test]
async fn one_player_pings_another_twice_in_ten_minutes_unless_answered() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let pings = async |channel| ann.at(1, channel).say("/nim challenge opponent:Bob").await.pings.len();
    assert_eq!([pings(1).await, pings(2).await, pings(3).await], [1, 1, 0]);
    chat.skip("10m");
    assert_eq!([pings(1).await, pings(1).await, pings(1).await], [1, 1, 0]);
    ann.beat(&bob).await;
    assert_eq!(pings(1).await, 1);
}

/// Perfect players, each half as slow again as the last, whose thinking time varies by a factor of two either way.
#[tokio::test]
async fn thirty_duels_each_put_a_ladder_in_order_of_speed() {
    let chat = Chat::new().await;
    let mut rng = SmallRng::seed_from_u64(11);
    let players = chat.users(["P0", "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9"]);
    let mut order: Vec<u8> = (0..10).collect();
    for _ in 0..30 {
        order.shuffle(&mut rng);
        let duels = order.chunks(2).map(|pair| {
            let mut timed =
                [pair[0], pair[1]].map(|id| (1.5_f64.powi(id.into()) * rng.random_range(-1.0..1.0_f64).exp2(), id));
            timed.sort_by(|one, other| one.0.total_cmp(&other.0));
            let [quick, slow]: [&User; 2] = timed.map(|(_, id)| &players[usize::from(id)]);
            let [host, rival] = [pair[0], pair[1]].map(|id| &players[usize::from(id)]);
            async move { quick.play_out_with(slow, host.duel(rival, "variant:wild").await).await }
        });
        futures_util::future::join_all(duels.collect::<Vec<_>>()).await;
        chat.skip("1d");
    }
    let leaderboard = players[0].say("/nim leaderboard duels").await.text;
    let by_rating = leaderboard.lines().filter_map(|line| line.split_once(" P")?.1[..1].parse::<i32>().ok());
    let squares: Vec<i32> = (0..).zip(by_rating).map(|(place, speed): (i32, i32)| (place - speed).pow(2)).collect();
    let spearman = 1.0 - 6.0 * f64::from(squares.iter().sum::<i32>()) / (10.0 * 99.0);
    assert!(squares.len() == 10 && spearman >= 0.9, "{spearman}:\n{leaderboard}");
}
