//! `nimbot play`, through a pipe.

use crate::support::{Database, Nimbot};

fn play(database: &Database, flags: &str) -> Nimbot {
    Nimbot::spawn(database, &["play"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), &[])
}

#[tokio::test]
async fn the_founding_game_with_no_token() {
    let ended =
        play(&Database::new().await, "--piles 98 --level smart --first me").typing("1\n2\n3\n4\n3\n2\n1\n").await;
    let takes = ended.output.split("The computer took ").skip(1).filter_map(|rest| rest.split(',').next());
    assert_eq!(takes.collect::<Vec<_>>(), ["34", "30", "13", "4", "1", "1"]);
    ended.ends(0, "at most half of 3").ends(0, "The computer wins");
}

#[tokio::test]
async fn two_players_at_21_sticks() {
    let input = "maybe\nno\nAnn\nann\nBob\n3\n3\n3\n3\n3\n3\n1\n3\n2\n";
    let ended = play(&Database::new().await, "--two-players").typing(input).await;
    let mut rest = ended.output.as_str();
    for part in ["Do you know the rules?", "yes or no", "Nobody may pass", "name is taken", "Ann to move", "only 2"] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{}", ended.output)).1;
    }
    assert_eq!((ended.code, rest.matches("Bob wins").count()), (Some(0), 1));
}

#[tokio::test]
async fn no_flags_resume_a_game_and_good_flags_resign_it() {
    let database = Database::new().await;
    play(&database, "--variant sticks --level smart").typing("2\nquit\n").await;
    play(&database, "--piles 2.5").typing("").await.ends(1, "can't read those piles");
    play(&database, "").typing("\n").await.ends(0, "Picking up").ends(0, "16 sticks left");
    play(&database, "--practice").typing("/nim stats\n").await.ends(0, "resigned").ends(0, "0 won, 1 lost");
}

#[tokio::test]
async fn anything_else_is_explained_and_asked_again() {
    let input = b"\xef\xbb\xbfwhat\r\n\xff\xfe\r\n1.5\r\n 3  2 \r\nHINT\r\n";
    let ended = play(&Database::new().await, "--piles 3 4 5 --first me").typing(input).await;
    assert_eq!(ended.output.matches("didn't understand").count(), 3, "{}", ended.output);
    ended.ends(0, "Player took 3 from pile 2").ends(0, "💡");
}

#[tokio::test]
async fn a_hint_asked_of_the_daily_spoils_no_other_game() {
    let ended = play(&Database::new().await, "--level smart").typing("daily\nhint\nboard\n").await;
    assert!(!ended.ends(0, "The daily puzzle has no hints").output.contains("scores nothing"));
}
