//! Quizzes: tries, tables, the report, and what a private one keeps to itself.

use nimbot::{Control, Powers, Reach};

use crate::support::{Chat, Message, User};

fn rows(report: &Message) -> Vec<Vec<String>> {
    let file = report.file.as_ref().expect("a file").strip_prefix('\u{feff}').expect("a byte order mark");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(file.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// The post as the clocks next redraw it.
async fn redrawn(chat: &Chat) -> Message {
    chat.wait("0s").await.pop().expect("an edit")
}

#[tokio::test]
async fn most_right_leads_then_least_time_and_the_close_names_the_winners_once() {
    let chat = Chat::new().await;
    let [ann, bob, kim, dan, eve] = chat.users(["Ann", "Bob", "Kim", "Dan", "Eve"]);
    let post = eve.say("/nim quiz questions:2 hours:1").await;
    assert_eq!((post.says("0 players").private, post.labels()), (false, vec!["Play", "Results"]));
    let first = bob.click(&post, "Play").await;
    chat.skip("7900ms");
    bob.answer_quiz(&post, &[true, true]).await.says("2 of 2 right · 7 s").says("🟩🟩");
    for user in [&ann, &dan] {
        assert_eq!(user.click(&post, "Play").await.says("Question 1 of 2").text, first.text);
        user.answer_quiz(&post, &[true, true]).await;
    }
    kim.answer_quiz(&post, &[false]).await.says("❌").says("Question 2 of 2");
    let table = redrawn(&chat).await;
    table.says("4 players").says("#1 Ann · 2 right · 0 s").says("#1 Dan").says("#3 Bob · 2 right · 7 s");
    table.says("#4 Kim · 0 right · 60 s · unfinished");
    assert!(chat.posts_after("59m", true).await.is_empty());
    let [ending] = &chat.posts_after("1m", true).await[..] else { panic!("not one post") };
    assert_eq!(ending.says("win the quiz").pings.len(), 2);
    assert!(chat.posts_after("1h", true).await.is_empty());
    kim.click(&post, "Play").await.says("0 of 2 right").says("🟥⬜").says("closed");
    assert_eq!(eve.click(&post, "Play").await.says("closed").labels(), ["Results"]);
}

#[tokio::test]
async fn a_try_outlives_a_restart_counts_a_double_tap_once_and_a_long_pause_as_a_minute() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    let post = ann.say("/nim quiz questions:2").await;
    let board = ann.click(&post, "Play").await;
    let other = chat.another_process().await;
    let elsewhere = User::new(&other, "Ann");
    chat.skip("2h");
    let answer = board.an_answer(true).unwrap();
    let (one, two) = tokio::join!(ann.tap(answer), elsewhere.tap(answer));
    assert_eq!(one.says("Question 2 of 2").text, two.text);
    elsewhere.answer_quiz(&post, &[false]).await.says("1 of 2 right · 60 s").says("Question 2 of 2");
    assert!(!ann.click(&post, "Play").await.offers("Take"));
}

#[tokio::test]
async fn closing_early_stops_tries_in_every_process_and_only_the_setter_may() {
    let chat = Chat::new().await;
    let other = chat.another_process().await;
    let [ann, bob] = [User::new(&chat, "Ann"), User::new(&other, "Bob").as_moderator()];
    let post = ann.say("/nim quiz").await;
    let board = bob.answer_quiz(&post, &[true]).await;
    let question = ann.click(&ann.click(&post, "Results").await, "Close").await;
    bob.click(&question, "Confirm").await.refuses("Only whoever set");
    ann.click(&question, "Confirm").await.says("closed");
    bob.tap(board.an_answer(true).unwrap()).await.says("1 of 8 right").says("closed");
    chat.posts_after("0s", true).await[0].says("Bob wins the quiz").says("1 right · 420 s");
}

#[tokio::test]
async fn the_report_gives_the_commonest_mistake_and_a_file_in_which_names_stay_text() {
    let chat = Chat::new().await;
    let [teacher] = chat.users(["Teacher"]);
    let post = teacher.say("/nim quiz piles:3 5 7 questions:2").await;
    let pupils = chat.users(["=1+1", "a,\"b\";c", "Аня", "May 5"]);
    for (pupil, answers) in pupils.iter().zip([&[true, true][..], &[false, true], &[false, false], &[false]]) {
        pupil.answer_quiz(&post, answers).await;
    }
    let report = teacher.click(&post, "Results").await;
    let rows = rows(&report);
    assert_eq!(rows[0][..5], ["name", "id", "right", "seconds", "1: Classic 3-5-7"]);
    assert_eq!(rows[1][..4], ["'=1+1", &format!("'{}", pupils[0].id()), "2", "0"]);
    assert_eq!([&rows[2][0], &rows[3][0], &rows[4][0], &rows[4][5]], ["a,\"b\";c", "Аня", "'May 5", ""]);
    report.says(&format!("3-5-7 · 25% right · ❌ {} (3)", rows[2][4].strip_prefix("✗ ").unwrap())).says("67% right");
    let without_files = User { powers: Powers::default(), ..teacher.clone() }.click(&post, "Results").await;
    assert!(without_files.says("Attach Files").file.is_none());
}

#[tokio::test]
async fn a_setter_who_reads_the_report_first_is_not_ranked() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    let [fair, spoilt] = [ann.say("/nim quiz questions:1").await, ann.say("/nim quiz questions:1").await];
    ann.click(&fair, "Results").await.says("Nobody");
    for post in [&fair, &spoilt] {
        bob.answer_quiz(post, &[false]).await;
    }
    ann.click(&spoilt, "Results").await;
    ann.answer_quiz(&spoilt, &[true]).await.says("not ranked");
    bob.click(&spoilt, "Results").await.says("#1 Bob").never_says("Ann");
    ann.answer_quiz(&fair, &[true]).await;
    ann.click(&fair, "Results").await;
    bob.click(&fair, "Results").await.says("#1 Ann");
}

#[tokio::test]
async fn a_private_quiz_shows_nobody_but_its_setter_anything_of_another_player() {
    let chat = Chat::new().await;
    let [teacher, pupil, other] = chat.users(["Teacher", "Pupil", "Other"]);
    let post = teacher.say("/nim quiz private:true questions:2").await;
    let board = pupil.answer_quiz(&post, &[true]).await;
    let report = teacher.click(&post, "Results").await;
    let id = report.says("Pupil").control("Close").to_string().replace(":close", "");
    let forged = ["results:1", "results:>1", "results:>99", "close", "confirmclose", "1:none", "0:1"];
    let mut seen = vec![redrawn(&chat).await.says("1 player").clone()];
    for is_closed in [false, true] {
        for reader in [other.as_moderator(), other.at(1, 2), other.at(2, 2).as_moderator()] {
            for action in forged {
                seen.push(reader.tap(Control::parse(&format!("{id}:{action}"), None).unwrap()).await);
            }
        }
        seen.extend(chat.posts_after(if is_closed { "0s" } else { "25h" }, true).await);
    }
    seen.extend([other.say("/nim leaderboard league").await, other.tap(board.controls[0].1).await]);
    for message in &seen {
        assert!(message.never_says("Pupil").never_says(" right ·").file.is_none());
    }
    pupil.click(&post, "Results").await.says("1 right").never_says("#1");
    teacher.click(&post, "Results").await.says("#1 Pupil");
}

#[tokio::test]
async fn the_table_pages_with_your_own_rank_and_lists_the_excluded_only_for_the_setter() {
    let chat = Chat::new().await;
    let [setter, ann, last] = chat.users(["Setter", "Ann", "Last"]);
    let post = setter.say("/nim quiz questions:2").await;
    ann.answer_quiz(&post, &[true, true]).await;
    for number in 0..12 {
        User::new(&chat, &format!("P{number}")).answer_quiz(&post, &[true, false]).await;
    }
    last.answer_quiz(&post, &[false, false]).await;
    let first = last.click(&post, "Results").await;
    assert!(
        last.click(first.says("page 1 of 2").says("#14 Last"), "Next").await.says("#2 P").says("#14 Last").in_place
    );
    setter.as_moderator().say("/nim-admin exclude Ann").await;
    redrawn(&chat).await.says("13 players").never_says("Ann");
    last.click(&post, "Results").await.says("#13 Last").never_says("Ann");
    setter.click(&post, "Results").await.says("#1 Ann");
    // This player has the lowest id of the tie, and so came before its second page.
    let tied = (0..12).map(|number| User::new(&chat, &format!("P{number}"))).min_by_key(User::id).unwrap();
    setter.as_moderator().say(&format!("/nim-admin exclude {}", tied.player.name.as_str())).await;
    last.click(&last.click(&post, "Results").await, "Next").await.says("#1 P").says("#12 Last");
}

#[tokio::test]
async fn forget_takes_a_player_and_a_setter_off_the_post() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Annabel", "Bobby"]);
    let post = ann.say("/nim quiz").await;
    let board = ann.answer_quiz(post.says("Annabel"), &[true]).await;
    bob.answer_quiz(&post, &[true]).await;
    ann.forget().await;
    redrawn(&chat).await.says("#1 Bobby").never_says("Annabel");
    ann.tap(board.an_answer(true).unwrap()).await.refuses("no longer stored");
    chat.database().assert_knows_nothing_of(&ann).await;
}

#[tokio::test]
async fn a_quiz_that_cannot_be_set_or_joined_says_why() {
    let chat = Chat::new().await;
    let [ann, bob] = chat.users(["Ann", "Bob"]);
    ann.say("/nim quiz piles:2 questions:10").await.refuses("too few different questions: 1");
    ann.say("/nim quiz sticks max_take:1").await.refuses("too few");
    ann.say("/nim quiz marbles takes:1 3").await.refuses("does not fit");
    ann.say("/nim quiz mixed piles:3 4").await.refuses("`classic`");
    ann.say("/nim quiz hours:337").await.refuses("336");
    User { reach: Reach::NobodyElse, ..ann.clone() }.say("/nim quiz").await.refuses("Only you and I");
    for channel in 2..=5 {
        ann.at(1, channel).say("/nim quiz").await;
    }
    let post = ann.say("/nim quiz").await;
    let open = ann.say("/nim quiz").await;
    let question = ann.click(&ann.click(open.says("as many quizzes"), "Results 1").await, "Close").await;
    ann.click(&question, "Confirm").await;
    assert!(open.private && !ann.say("/nim quiz").await.private);
    ann.answer_quiz(&post, &[true]).await;
    let crowd = "INSERT INTO tries WITH RECURSIVE crowd (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM crowd WHERE n < 15000)
                 SELECT quiz, n, name, answers, millis, asked_at, has_read_the_report, is_finished, score FROM tries, crowd";
    chat.database().execute(crowd).await;
    bob.click(&post, "Play").await.refuses("full");
    ann.click(&post, "Play").await.says("Question 2");
}
