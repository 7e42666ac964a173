//! The largest messages. [`Message`] checks each against Discord's limits as it arrives.

use nimbot::Reply;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::support::{Chat, Database, Message};

/// Each of its 32 characters takes two units in a message.
const LONGEST_NAMES: [&str; 2] = ["********************************", "________________________________"];

fn custom_game(rng: &mut SmallRng) -> String {
    let (variant, piles) = *[
        ("marbles", 1),
        ("sticks", 1),
        ("fibonacci", 1),
        ("wythoff", 2),
        ("classic", 8),
        ("classic", 4),
        ("classic", 2),
    ]
    .choose(rng)
    .unwrap();
    let sizes = [2..=9, 15..=20, 90..=110, 990..=1000].choose(rng).unwrap();
    let piles: Vec<String> = (0..piles).map(|_| rng.random_range(sizes.clone()).to_string()).collect();
    let cap = if ["sticks", "classic"].contains(&variant) { &["", "max_take:7", "max_take:900"][..] } else { &[""] };
    let last = if ["marbles", "fibonacci"].contains(&variant) { &[""][..] } else { &["", "last:loses"] };
    format!("variant:{variant} {} {} piles:{}", cap.choose(rng).unwrap(), last.choose(rng).unwrap(), piles.join(" "))
}

/// Returns whether the board offers every legal move.
fn offers_every_move(board: &Message) -> bool {
    let (Reply::Board(game) | Reply::Accepted(game)) = &board.reply else { panic!("not a board: {}", board.text) };
    let offered = board.labels().iter().filter(|label| label.starts_with("Take")).count();
    offered == game.position().takes().count()
}

#[tokio::test]
async fn every_board_hint_and_review_fits_and_every_move_can_be_made() {
    let (chat, mut rng) = (Chat::new().await, SmallRng::seed_from_u64(1));
    let players = chat.users(LONGEST_NAMES);
    let [watcher] = chat.users(["Eve"]);
    for _ in 0..60 {
        let mut board = players[0].duel(&players[1], &custom_game(&mut rng)).await;
        for mover in players.iter().cycle().take(rng.random_range(1..20)) {
            let (Reply::Board(game) | Reply::Accepted(game)) = &board.reply else { panic!("{}", board.text) };
            let Some(take) = game.position().takes().take(150).choose(&mut rng) else { break };
            assert_ne!(offers_every_move(&board), board.text.contains("`/nim draw`"), "{}", board.text);
            mover.say("/nim hint").await.says("💡");
            board = mover.say(&format!("{} {}", take.count(), take.source())).await;
        }
        if board.offers_moves() {
            board = players[0].say("/nim resign").await;
        }
        watcher.click(&board, "Review").await.says("How to win");
    }
}

#[tokio::test]
async fn every_move_of_a_dealt_game_is_one_click_away() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for variant in ["marbles", "sticks", "classic", "wythoff", "fibonacci"].repeat(10) {
        let mut board = ann.say(&format!("/nim start {variant}")).await;
        while board.offers_moves() {
            assert!(offers_every_move(&board), "{}", board.text);
            board = ann.say(&board.best_move()).await;
        }
    }
}

#[tokio::test]
async fn the_fullest_help_and_stats_fit() {
    let link = format!("https://example.org/{}", "a".repeat(180)).leak();
    let chat = Chat::on(Database::new().await, &[("NIMBOT_PRIVACY_URL", link), ("NIMBOT_SUPPORT_URL", link)]).await;
    let [ann, bob] = chat.users(LONGEST_NAMES);
    assert_eq!(ann.say("/nim help").await.text.matches(&*link).count(), 2);
    for variant in ["marbles", "sticks", "classic", "wythoff", "fibonacci"] {
        for level in ["stupid", "average", "smart"] {
            ann.win(&format!("{variant} {level}")).await;
        }
    }
    ann.beat(&bob).await;
    ann.say("/nim stats").await.says("45 points · 15 won");
}
