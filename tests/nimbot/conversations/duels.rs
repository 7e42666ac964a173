//! Challenges, and games between two people.

use crate::support::Chat;

#[tokio::test]
async fn the_founding_21_sticks_between_two_people() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge opponent:Bob variant:sticks first:me").await;
    assert_eq!(challenge.says("Take 1 to 3. Whoever takes the last stick wins.").pings, [bob.id()]);
    let mut board = bob.click(&challenge, "Accept").await;
    board.says("**21** sticks left").says("practice");
    assert_eq!((&board.pings[..], board.in_place), (&[ann.id()][..], false));

    bob.say("/nim draw n:1").await.refuses("not your turn. Wait for Ann.");
    ann.say("/nim draw n:4").await.refuses("at most 3");
    for _ in 0..3 {
        board = ann.click(board.says("Ann to move"), "Take 3").await;
        assert_eq!(board.says("Bob to move").pings, [0; 0]);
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
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let [eve] = other.users(["Eve"]);
    let challenge = ann.say("/nim challenge").await;
    assert_eq!(challenge.pings, [0; 0]);
    let (first, second) = tokio::join!(bob.click(&challenge, "Accept"), eve.click(&challenge, "Accept"));
    let (board, late) = if first.is_refusal() { (second, first) } else { (first, second) };
    board.says("Whoever moves first");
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
    bob.click(&challenge, "Decline").await.refuses("Only the challenger");
    ann.click(&challenge, "Decline").await.says("was withdrawn");
    bob.click(&challenge, "Accept").await.says("run out of time, or was taken back");
}

#[tokio::test]
async fn a_new_challenge_replaces_the_old_one() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let old = ann.say("/nim challenge variant:sticks").await;
    let new = ann.say("/nim challenge variant:classic").await;
    new.notices[0].says("The challenge from Ann was withdrawn.");
    bob.click(&old, "Accept").await.says("taken back");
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
async fn a_rematch_needs_accepting_and_in_practice_swaps_who_starts() {
    let chat = Chat::new().await;
    let [ann, bob, eve] = chat.users(["Ann", "Bob", "Eve"]);
    ann.duel(&bob, "first:me").await;
    let last = bob.say("/nim resign").await;
    eve.click(&last, "Rematch").await.refuses("someone else's game");
    let offer = bob.click(&last, "Rematch").await;
    assert_eq!(offer.says("rematch").says("Bob starts.").pings, [ann.id()]);
    ann.click(&last, "Rematch").await.refuses("Bob has already offered");
    ann.click(&offer, "Accept").await.says("Bob to move").says("practice");
}

#[tokio::test]
async fn a_second_accept_shows_the_board_that_may_not_have_got_through() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let challenge = ann.say("/nim challenge first:me").await;
    bob.click(&challenge, "Accept").await;
    let again = bob.click(&challenge, "Accept").await;
    assert!(again.says("Ann to move").in_place && again.pings.is_empty());
}

#[tokio::test]
async fn the_starter_can_win_a_practice_duel_of_every_variant() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    for variant in ["marbles", "sticks", "classic", "wythoff", "fibonacci", "wild"] {
        let board = ann.duel(&bob, &format!("variant:{variant} first:me")).await;
        ann.play_out_with(&bob, board).await.says("Ann wins");
    }
}

#[tokio::test]
async fn one_stray_tap_resigns_nothing_unless_nothing_is_at_stake() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let board = ann.duel(&bob, "").await;
    let question = ann.click(&board, "Resign").await;
    bob.tap(board.a_move(true)).await.says("Ann to move");
    let resigned = ann.click(question.says("You will lose"), "Confirm").await;
    assert!(resigned.private && resigned.in_place);
    resigned.notices[0].says("Bob wins").says("1500 → **1662**");
    ann.click(&question, "Confirm").await.refuses("already over");
    ann.click(&ann.duel(&bob, "variant:sticks").await, "Resign").await.says("· practice").says("Bob wins");
}

#[tokio::test]
async fn no_name_looks_blank_or_passes_for_the_computer() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    for (channel, name) in (1..).zip(["The computer", "the  COMPUTER", "The c\u{200b}\u{43e}mputer", "Ｔhe ｃomputer"])
    {
        ann.renamed(name).at(1, channel).say("/nim start").await.says("” 👤 to move");
    }
    ann.renamed("\u{3164}").at(1, 9).say("/nim start").await.says("Someone to move");
}

#[tokio::test]
async fn a_name_never_pings_links_or_formats() {
    let chat = Chat::new().await;
    let [odd, bob] = chat.users(["@everyone **a** <@1> [b](c)\n# d", "Bob"]);
    let escaped = r"\@everyone \*\*a\*\* \<\@1\> \[b\]\(c\)\# d";
    let last = odd.beat(&bob).await;
    let others = [bob.say("/nim leaderboard duels").await, odd.say("/nim stats").await, bob.say("/nim review").await];
    for message in others.into_iter().chain([last, odd.say("/nim challenge").await]) {
        assert_eq!(message.says(escaped).never_says("<@1>").pings, [0; 0]);
    }
}
