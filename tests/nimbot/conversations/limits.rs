//! The largest messages, in every language. [`Message`] checks each against Discord's limits as it arrives.

use futures_util::future::join_all;
use nimbot::{Audience, Language, Response, Surface};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::support::{Chat, Database, Evening, Message, game_of};

/// Each of its 32 characters takes two units in a message.
const LONGEST_NAMES: [&str; 2] = ["********************************", "________________________________"];
const VARIANTS: [&str; 6] = ["marbles", "sticks", "classic", "wythoff", "fibonacci", "wild"];

/// Renders it again in every language.
fn in_every_language(chat: &Chat, message: Message) -> Message {
    // A public message has a language of its own, except in the terminal.
    let surface = if message.private { Surface::Discord } else { Surface::Terminal };
    for language in Language::all() {
        let response = Response { reply: message.reply.clone().unwrap(), notices: Vec::new(), has_acted: false };
        Message::of(response, Audience { language, surface, now: chat.bot.now() });
    }
    message
}

fn custom_game(rng: &mut SmallRng) -> String {
    let (variant, piles) = *[
        ("marbles", 1),
        ("sticks", 1),
        ("fibonacci", 1),
        ("wythoff", 2),
        ("classic", 8),
        ("classic", 4),
        ("classic", 2),
        ("wild", 1),
        ("wild", 2),
        ("wild", 8),
    ]
    .choose(rng)
    .unwrap();
    let sizes = [2..=9, 15..=20, 90..=110, 990..=1000].choose(rng).unwrap();
    let piles: Vec<String> = (0..piles).map(|_| rng.random_range(sizes.clone()).to_string()).collect();
    let rule = match variant {
        "sticks" | "classic" => &["", "max_take:7", "max_take:900"][..],
        "wild" => &["", "takes:2 5 7", "takes:1 100 201 302 403 504 605 706 807 908 950 1000"],
        _ => &[""],
    };
    let last = if ["marbles", "fibonacci", "wild"].contains(&variant) { &[""][..] } else { &["", "last:loses"] };
    format!(
        "variant:{variant} first:me {} {} piles:{}",
        rule.choose(rng).unwrap(),
        last.choose(rng).unwrap(),
        piles.join(" ")
    )
}

fn offers_every_move(board: &Message) -> bool {
    board.moves().count() == game_of!(board).unwrap().position().take_count()
}

#[tokio::test]
async fn every_board_hint_and_review_fits_and_every_move_can_be_made() {
    let chat = Chat::new().await;
    let mut rng = SmallRng::seed_from_u64(1);
    let players = chat.users(LONGEST_NAMES);
    let check = |message| in_every_language(&chat, message);
    let [watcher] = chat.users(["Eve"]);
    for _ in 0..60 {
        let challenge = check(players[0].say(&format!("/nim challenge {}", custom_game(&mut rng))).await);
        let mut board = check(players[1].click(&challenge, "Accept").await);
        check(players[0].click(&check(players[0].say("/nim hint").await), "Show the move").await);
        check(players[0].say("/nim rules").await);
        for mover in players.iter().cycle().take(rng.random_range(1..20)) {
            let Some(take) = game_of!(board).unwrap().position().takes().take(150).choose(&mut rng) else { break };
            assert_ne!(offers_every_move(&board), board.text.contains("`/nim draw`"), "{}", board.text);
            board = mover.say(&format!("{} {}", take.count(), take.source())).await;
        }
        if board.offers_moves() {
            board = players[0].say("/nim resign").await;
        }
        let review = check(watcher.click(&check(board), "Review").await);
        check(watcher.click(&review, "How to win").await);
    }
}

#[tokio::test]
async fn every_move_of_a_dealt_game_is_one_click_away() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for variant in VARIANTS.repeat(8) {
        let mut board = ann.say(&format!("/nim start {variant}")).await;
        while board.offers_moves() {
            assert!(offers_every_move(&board), "{}", board.text);
            board = ann.tap(board.a_move(true)).await;
        }
        in_every_language(&chat, board);
    }
}

#[tokio::test]
async fn the_fullest_help_stats_leaderboards_and_sprint_fit() {
    let link = format!("https://example.org/{}", "a".repeat(180)).leak();
    let chat = Chat::on(Database::new().await, &[("NIMBOT_PRIVACY_URL", link), ("NIMBOT_SUPPORT_URL", link)]).await;
    let [ann, bob] = chat.users(LONGEST_NAMES);
    let check = |message| in_every_language(&chat, message);
    let help = check(ann.say("/nim help").await);
    assert_eq!(check(ann.click(&help, "Commands").await).text.matches(&*link).count(), 2);
    for (variant, level) in
        VARIANTS.iter().flat_map(|variant| ["stupid", "average", "smart"].map(|level| (variant, level)))
    {
        ann.win(&format!("{variant} {level}")).await;
    }
    let others: Vec<_> =
        (0..12).map(|number| chat.users([&format!("{}{number:02}", "*".repeat(30))])[0].clone()).collect();
    join_all(others.iter().map(async |other| (other.win("sticks smart").await, other.sprint("", 1).await))).await;
    ann.beat(&bob).await;
    let mut board = ann.sprint("", 30).await;
    while board.offers_moves() {
        board = check(ann.tap(board.a_move(false)).await);
    }
    check(ann.say("/nim stats").await).says("54 points · 18 won");
    for line in ["/nim leaderboard", "/nim leaderboard sprint", "/nim forget", "/nim daily"] {
        check(others[0].say(line).await);
    }
}

#[tokio::test]
async fn an_arena_that_thirty_share_fits() {
    let chat = Chat::new().await;
    let players: Vec<_> =
        (0..60).map(|number| chat.users([&format!("{}{number:02}", "*".repeat(30))])[0].clone()).collect();
    let arena = Evening::open(&players[0], "").await;
    for pair in players.chunks(2) {
        arena.join(&pair[0]).await;
        arena.join(&pair[1]).await;
        arena.say(&pair[0], "/nim resign").await;
    }
    in_every_language(&chat, players[0].say("/nim arena").await);
    arena.end(&players[0].as_moderator()).await;
    in_every_language(&chat, players[0].click(&arena.opened, "Results").await);
    for (post, _) in chat.bot.claim_posts(1).await.unwrap() {
        chat.bot.note_post(post, None).await.unwrap();
    }
    in_every_language(&chat, arena.join(&players[0]).await).says("over");
    chat.posts_after("1s", true).await[0].says("30 players win the arena");
}

#[tokio::test]
async fn the_fullest_quiz_and_list_of_schedules_fit() {
    let chat = Chat::new().await;
    let setter = chat.users(LONGEST_NAMES)[0].as_moderator();
    let largest = "1000 999 998 997 996 995 994 993";
    let post = setter.say(&format!("/nim quiz questions:15 piles:{largest} max_take:999 last:loses")).await;
    for number in 10..21 {
        let player = chat.users([&format!("{}{number}", &LONGEST_NAMES[1][2..])])[0].clone();
        let last = player.answer_quiz(&post, &[false; 15]).await;
        if number == 10 {
            in_every_language(&chat, last);
        }
    }
    let report = in_every_language(&chat, setter.click(&post, "Results").await);
    in_every_language(&chat, setter.click(report.says("**15**"), "Next").await).says("#1");
    chat.posts_after("1d", true).await[0].says("11 players win the quiz");
    for minute in 10..20 {
        let when = format!("day:wednesday time:20:{minute} zone:America/Argentina/ComodRivadavia");
        setter.at(1, i64::MAX).say(&format!("/nim-admin schedule event:arena variant:fibonacci {when}")).await;
    }
    assert_eq!(in_every_language(&chat, setter.say("/nim-admin schedule").await).labels().len(), 10);
}
