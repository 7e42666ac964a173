//! The course of lessons.

use nimbot::Language;

use crate::support::{Chat, Message, User};

const LESSONS: [&str; 9] =
    ["sticks", "marbles", "mirror", "classic", "reversed", "wythoff", "fibonacci", "wild", "values"];

/// The lines of words and those of diagrams. Rows of pieces are neither.
fn prose_and_diagrams(text: &str) -> (String, Vec<&str>) {
    let parts: Vec<&str> = text.split("```").collect();
    let prose = parts.iter().step_by(2).flat_map(|part| part.lines()).filter(|line| line.contains(char::is_alphabetic));
    (
        prose.collect::<Vec<_>>().join(" ").replace("**", ""),
        parts.iter().skip(1).step_by(2).flat_map(|part| part.lines()).collect(),
    )
}

/// Goes through a lesson, giving a wrong answer first wherever one is asked again, and once in the proof.
async fn pass_with_slips(user: &User<'_>, mut board: Message) -> Vec<Message> {
    let mut read = Vec::new();
    let mut has_missed_a_proof = false;
    loop {
        read.push(board.clone());
        let is_a_proof = board.text.contains('⬜');
        if let Some(wrong) =
            board.an_answer(false).filter(|_| !is_a_proof || !std::mem::replace(&mut has_missed_a_proof, true))
        {
            let asked = board.labels().join("|");
            board = user.tap(wrong).await;
            assert!(board.says("❌").in_place && (is_a_proof || board.labels().join("|") == asked));
            read.push(board.clone());
        }
        if board.text.contains('🎉') {
            return read;
        }
        board = user.tap(board.an_answer(true).unwrap_or(board.controls[0].1)).await;
    }
}

#[tokio::test]
async fn a_newcomer_is_led_through_the_course_on_boards_that_fit_a_phone() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let help = ann.say("/nim help").await;
    assert_eq!(help.labels()[0], "Learn");
    let mut board = ann.click(&help, "Learn").await;
    for number in 1..=9 {
        let read = pass_with_slips(&ann, board).await;
        for message in &read {
            let (prose, diagrams) = prose_and_diagrams(&message.says(&format!("Lesson {number} of 9")).text);
            assert!(message.private && prose.chars().count() <= 600, "{} characters: {prose}", prose.chars().count());
            assert!(diagrams.iter().all(|line| line.chars().count() <= 32), "{}", message.text);
        }
        let last = read.last().unwrap();
        assert_eq!(last.says("passed").text.matches('✅').count(), number);
        let game = ann.click(last, "Play").await;
        assert_eq!(game.text.contains("ranked"), ![3, 5, 8].contains(&number));
        ann.play_out(game).await.says("Ann wins");
        board = ann.tap(last.controls[0].1).await;
    }
    board.says("Sprint");
    ann.say("/nim stats").await.says("9 of 9 lessons");
    ann.say("/nim learn").await.says("every lesson");
}

#[tokio::test]
async fn every_lesson_fits_discord_in_every_language() {
    let chat = Chat::new().await;
    for (language, lesson) in Language::all().zip(LESSONS.iter().cycle()) {
        let user = chat.users([language.tag()])[0].speaking(language.tag());
        assert!(pass_with_slips(&user, user.say(&format!("/nim learn {lesson}")).await).await.len() > 15);
    }
}

#[tokio::test]
async fn a_miss_starts_the_count_again_and_a_lesson_goes_on_anywhere_until_it_is_forgotten() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Annabel"]);
    let idea = ann.click(&ann.say("/nim learn marbles").await, "Skip").await;
    let mut board = ann.click(idea.says("power of two"), "Next").await;
    for _ in 0..4 {
        board = ann.tap(board.an_answer(true).unwrap()).await;
    }
    let miss = ann.tap(board.says("4 of 5 in a row").an_answer(false).unwrap()).await;
    let board = ann.click(miss.says("safe numbers"), "Next").await;
    let right = board.says("0 of 5 in a row").an_answer(true).unwrap();
    let (first, second) = tokio::join!(ann.tap(right), ann.tap(right));
    assert_eq!(first.says("1 of 5 in a row").text, second.text);

    let chat = chat.another_process().await;
    let ann = chat.users(["Annabel"])[0].at(2, 2);
    assert_eq!(ann.say("/nim learn").await.controls, first.controls);
    ann.forget().await;
    chat.database().assert_knows_nothing_of(&ann).await;
    ann.tap(right).await.says("Lesson 1 of 9");
}

#[tokio::test]
async fn a_loss_its_strategy_and_a_sprints_miss_lead_to_the_first_lesson_not_passed() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    ann.say("/nim start classic first:me").await;
    ann.say("/nim draw 1 1").await;
    let lost = ann.say("/nim resign").await;
    pass_with_slips(&ann, ann.click(&lost, "Learn").await.says("Lesson 3 of 9").clone()).await;
    let strategy = ann.click(&ann.click(&lost, "Review").await, "How to win").await;
    ann.click(strategy.says("```"), "Learn").await.says("Lesson 4 of 9");
    let mut sprint = ann.sprint("wythoff", 0).await;
    while sprint.offers_moves() {
        sprint = ann.tap(sprint.a_move(false)).await;
    }
    ann.click(&sprint, "Learn").await.says("Lesson 6 of 9");
}
