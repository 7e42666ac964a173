//! Challenges, and games between two people.

use crate::support::Chat;

#[tokio::test]
async fn the_founding_21_sticks_between_two_people() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge opponent:Bob variant:sticks first:me").await;
    assert_eq!(challenge.says("Take 1 to 3. Whoever takes the last stick wins.").ping, Some(bob.id()));
    let mut board = bob.click(&challenge, "Accept").await;
    board.says("**21** sticks left").says("practice");
    assert_eq!((board.ping, board.in_place), (Some(ann.id()), false));

    bob.say("/nim draw n:1").await.refuses("not your turn. Wait for Ann.");
    ann.say("/nim draw n:4").await.refuses("at most 3");
    for _ in 0..3 {
        board = ann.click(board.says("Ann to move"), "Take 3").await;
        assert_eq!(board.says("Bob to move").ping, None);
        board = bob.say("/nim draw n:3").await;
    }
    let board = ann.say("/nim draw n:1").await;
    bob.say("/nim draw n:3").await.refuses("the pile has only 2");
    let last = bob.click(&board, "Take 2").await;
    assert!(!last.says("Bob wins").says("**0** sticks left").offers_moves());
    ann.say("/nim draw n:1").await.refuses("no game running");
}

#[tokio::test]
async fn a_challenge_holds_nobody() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge opponent:Bob").await;
    bob.say("/nim start").await.says("Bob to move");
    bob.click(&challenge, "Accept").await.refuses("already have a game");
    bob.say("/nim resign").await;
    ann.say("/nim start").await.says("Ann to move");
    bob.click(&challenge, "Accept").await.refuses("Ann is in another game");
    ann.say("/nim resign").await;
    bob.click(&challenge, "Accept").await.says("Ann against Bob");
}

#[tokio::test]
async fn two_accepts_start_one_game() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let ([ann, bob], [eve]) = (chat.users(["Ann", "Bob"]), other.users(["Eve"]));
    let challenge = ann.say("/nim challenge").await;
    assert_eq!(challenge.ping, None);
    let (first, second) = tokio::join!(bob.click(&challenge, "Accept"), eve.click(&challenge, "Accept"));
    let (board, late) = if first.is_refusal() { (second, first) } else { (first, second) };
    board.says("to move");
    late.refuses("already been accepted");
    assert_eq!(chat.database().rows("SELECT COUNT(*) FROM games").await, ["1"]);
}

#[tokio::test]
async fn only_those_named_can_answer_a_challenge() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.say("/nim challenge opponent:Ann").await.refuses("/nim start");
    let challenge = ann.say("/nim challenge opponent:Bob").await;
    ann.click(&challenge, "Accept").await.refuses("your own challenge");
    for label in ["Accept", "Decline"] {
        eve.click(&challenge, label).await.refuses("Make your own");
    }
    assert!(bob.click(&challenge, "Decline").await.says("was declined").controls.is_empty());

    let challenge = ann.say("/nim challenge").await;
    ann.click(&challenge, "Decline").await.says("was withdrawn");
    bob.click(&challenge, "Accept").await.says("lapsed or been withdrawn");
}

#[tokio::test]
async fn a_new_challenge_replaces_the_old_one() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let old = ann.say("/nim challenge variant:sticks").await;
    let new = ann.say("/nim challenge variant:classic").await;
    chat.wait("0s").await[0].says("The Sticks challenge from Ann was withdrawn.");
    bob.click(&old, "Accept").await.says("withdrawn");
    bob.click(&new, "Accept").await.says("**Classic**");
}

#[tokio::test]
async fn a_spectators_click_changes_nothing() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let board = ann.duel(&bob, "").await;
    let before = chat.database().dump().await;
    for label in ["Take 1", "Resign"] {
        eve.click(&board, label).await.refuses("someone else's game");
    }
    assert!(eve.click(&board, "Rules").await.says("Half is rounded down").private);
    assert_eq!(chat.database().dump().await, before);
    bob.say("/nim resign").await;
    eve.click(&board, "Take 1").await.refuses("someone else's game");
}

#[tokio::test]
async fn a_rematch_needs_accepting_and_swaps_who_starts() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    let last = ann.beat(&bob).await;
    eve.click(&last, "Rematch").await.refuses("someone else's game");
    let offer = bob.click(&last, "Rematch").await;
    assert_eq!(offer.says("rematch").says("Bob starts.").ping, Some(ann.id()));
    ann.click(&last, "Rematch").await.refuses("Bob has already offered");
    ann.click(&offer, "Accept").await.says("Bob to move").says("ranked");
    ann.say("/nim resign").await;
    // Or Bob could keep that board, and start every duel.
    bob.click(&last, "Rematch").await.says("A coin decides");
}

#[tokio::test]
async fn a_second_accept_shows_the_board_that_may_not_have_got_through() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge first:me").await;
    bob.click(&challenge, "Accept").await;
    let again = bob.click(&challenge, "Accept").await;
    assert!(again.says("Ann to move").in_place && again.ping.is_none());
}

#[tokio::test]
async fn the_starter_can_win_a_dealt_duel_of_every_variant() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for variant in ["marbles", "sticks", "classic", "wythoff", "fibonacci"] {
        let mut board = ann.duel(&bob, &format!("variant:{variant}")).await;
        for mover in [&ann, &bob].into_iter().cycle() {
            board = mover.say(&board.best_move()).await;
            if !board.offers_moves() {
                break;
            }
        }
        board.says("Ann wins");
    }
}

#[tokio::test]
async fn a_name_never_pings_links_or_formats() {
    let chat = Chat::new().await;
    let [odd, bob] = chat.users(["@everyone **a** <@1> [b](c)\n# d", "Bob"]);
    let escaped = r"\@everyone \*\*a\*\* \<\@1\> \[b\]\(c\)\# d";
    let last = odd.beat(&bob).await;
    let others = [bob.say("/nim leaderboard duels").await, odd.say("/nim stats").await, bob.say("/nim review").await];
    for message in others.into_iter().chain([last, odd.say("/nim challenge").await]) {
        assert_eq!(message.says(escaped).never_says("<@1>").ping, None);
    }
}
