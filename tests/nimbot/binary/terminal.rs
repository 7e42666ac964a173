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
    for part in ["Do you know the rules?", "yes or no", "nobody may pass", "name is taken", "Ann to move", "only 2"] {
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
async fn words_typed_in_a_lesson_never_touch_the_game_behind_it() {
    let input = "2\nlearn\nskip\n1\nhint\nresign\n/nim board\n";
    let ended = play(&Database::new().await, "--variant sticks --level smart").typing(input).await;
    assert_eq!(ended.output.matches("didn't understand").count(), 3, "{}", ended.output);
    assert_eq!(ended.output.matches("16 sticks left").count(), 2, "{}", ended.output);
}

#[tokio::test]
async fn a_bare_carriage_return_ends_a_line() {
    let ended = play(&Database::new().await, "--variant sticks --level smart").typing("1\r2\r").await;
    ended.ends(0, "took 1, leaving 20").ends(0, "took 2");
}

#[tokio::test]
async fn a_hint_a_resignation_and_a_review_go_step_by_step() {
    let input = "hint\nshow the move\n2\nresign\nconfirm\nreview\nhow\nTry again\n";
    let ended = play(&Database::new().await, "--variant sticks --level smart").typing(input).await;
    let mut rest = ended.output.as_str();
    for part in [
        "same total",
        "Take 1, leaving 20",
        "Resign this game?",
        "Player resigned",
        "Move 1 decided",
        "multiple of 4",
        "21 sticks left",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{}", ended.output)).1;
    }
}

#[tokio::test]
async fn a_sprint_shows_its_clock_and_takes_numbers() {
    let ended = play(&Database::new().await, "--takes 2 3").typing(format!("sprint\n{}", "1\n".repeat(12))).await;
    ended
        .ends(0, "Take 2 or 3 from one pile")
        .ends(0, "0 solved · 3 lives")
        .ends(0, "Seconds left: 1")
        .ends(0, "No lives are left");
}

#[tokio::test]
async fn the_language_is_the_systems_or_the_flags_and_english_words_still_work() {
    let database = Database::new().await;
    let in_german = |flags| Nimbot::spawn(&database, flags, &[("LANG", "de_AT.UTF-8")]);
    let ended = in_german(&["play"]).typing("REGELN\nrules\nquit\nrules\n").await;
    assert_eq!(ended.ends(0, "Murmeln").output.matches("abgerundet").count(), 2, "{}", ended.output);
    in_german(&["play", "--language", "en"]).typing("").await.ends(0, "marbles left");
    in_german(&["play", "--language", "tlh"]).typing("").await.ends(2, "pt-BR");
}

#[tokio::test]
async fn a_moves_label_a_yes_and_a_word_without_its_accents_are_understood() {
    let flags = "--language pt-BR --variant sticks --level smart";
    let ended = play(&Database::new().await, flags).typing("tirar 2\ndesistir\nnao\ndesistir\nsim\nanalise\n").await;
    assert!(!ended.ends(0, "tirou 2").output.contains("Não entendi"), "{}", ended.output);
    assert_eq!(ended.output.matches("Desistir desta partida?").count(), 2);
}

#[tokio::test]
async fn a_hint_asked_of_the_daily_spoils_no_other_game() {
    let ended = play(&Database::new().await, "--level smart").typing("daily\nhint\nboard\n").await;
    assert!(!ended.ends(0, "the daily and the arena have no hints").output.contains("scores nothing"));
}
