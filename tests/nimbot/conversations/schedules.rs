//! Schedules and the league. The clock starts at noon, UTC, on Monday, 2027-01-04.

use nimbot::{Command, Powers};

use crate::support::{Chat, Message, User};

const FRIDAYS: &str = "/nim-admin schedule event:arena day:friday time:20:00 zone:Berlin";
const DAILY_QUIZ: &str = "/nim-admin schedule event:quiz day:daily time:13:00 zone:UTC";

fn moderator(chat: &Chat) -> User<'_> {
    User::new(chat, "Mod").as_moderator()
}

fn stamp(moment: &str) -> String {
    format!("<t:{}:F>", format!("{moment}Z").parse::<jiff::Timestamp>().unwrap().as_second())
}

async fn only_post(chat: &Chat, after: &str) -> Message {
    let mut posts = chat.posts_after(after, true).await;
    assert_eq!(posts.len(), 1, "{posts:?}");
    posts.remove(0)
}

async fn league(user: &User<'_>) -> Message {
    user.say("/nim leaderboard league").await
}

#[tokio::test]
async fn an_arena_opens_once_between_two_processes_and_feeds_the_league() {
    let chat = Chat::new().await;
    let [ann, bob, kim, dan] = chat.users(["Ann", "Bob", "Kim", "Dan"]);
    league(&ann).await.says("No event is coming up");
    assert!(moderator(&chat).say(FRIDAYS).await.says(&stamp("2027-01-08T19:00")).private);
    assert!(chat.posts_after("4d 6h 59m 59s", true).await.is_empty());
    chat.skip("1s");
    let other = chat.another_process().await;
    let (ours, theirs) = tokio::join!(chat.posts_after("0s", true), other.posts_after("0s", true));
    let [arena] = &[ours, theirs].concat()[..] else { panic!("not one post") };
    for (winner, loser) in [(&ann, &bob), (&kim, &dan), (&ann, &kim), (&bob, &dan), (&kim, &bob)] {
        winner.click(arena, "Play").await;
        loser.click(arena, "Play").await;
        loser.say("/nim resign").await;
    }
    ann.click(arena, "End").await.refuses("Only a moderator");
    only_post(&chat, "15m").await.says("Ann wins the arena").says(&stamp("2027-01-15T19:00"));
    league(&ann)
        .await
        .says("#1 Ann · 10 points\n#2 Kim · 7 points\n#3 Bob · 5 points\n#4 Dan · 3 points")
        .says(&stamp("2027-01-15T19:00"));
    moderator(&chat).say("/nim-admin exclude Ann").await;
    league(&bob).await.says("#1 Kim · 10 points").never_says("Ann");
    chat.skip("25d");
    league(&bob).await.says("Last month: Kim · 10 points").never_says("#1");
}

#[tokio::test]
async fn an_arena_that_is_too_late_or_finds_another_is_skipped() {
    let chat = Chat::new().await;
    moderator(&chat).say("/nim-admin schedule event:arena day:daily time:13:00 zone:UTC minutes:1").await;
    assert!(chat.another_process().await.posts_after("1h 15m 1s", true).await.is_empty());
    only_post(&chat, "3d 23h 59m").await.says("Arena");
    assert!(chat.posts_after("23h 40m", true).await.is_empty(), "nobody came, so there is no podium");
    moderator(&chat).say("/nim arena minutes:30").await;
    assert!(chat.posts_after("10m", true).await.is_empty());
    moderator(&chat).say("/nim-admin schedule").await.says(&stamp("2027-01-10T13:00"));
}

#[tokio::test]
async fn a_quiz_closes_as_the_next_opens_and_only_then_do_moderators_get_its_report() {
    let chat = Chat::new().await;
    let [ann, bob, kim] = chat.users(["Ann", "Bob", "Kim"]);
    moderator(&chat).say(DAILY_QUIZ).await;
    let post = only_post(&chat, "1h").await;
    ann.answer_quiz(post.says("medium").says(&stamp("2027-01-05T13:00")), &[true; 8]).await;
    bob.answer_quiz(&post, &[false; 8]).await;
    kim.answer_quiz(&post, &[true; 7]).await;
    assert!(moderator(&chat).click(&post, "Results").await.file.is_none());
    let [ending, next] = &chat.posts_after("1d", true).await[..] else { panic!("not two posts") };
    assert!(ending.says("Ann wins the quiz").offers("Results") && next.offers("Play"));
    assert!(
        moderator(&chat).click(&post, "Results").await.file.is_some()
            && ann.click(&post, "Results").await.file.is_none()
    );
    league(&ann).await.says("#1 Ann · 3 points").says("#1 Bob · 3 points").never_says("Kim");
    moderator(&chat).click(&moderator(&chat).say("/nim-admin reset").await, "Confirm").await;
    moderator(&chat).say("/nim-admin exclude Ann").await;
    league(&bob).await.never_says("Bob ·").says(&stamp("2027-01-06T13:00"));
}

#[tokio::test]
async fn a_quiz_that_an_outage_has_left_no_time_is_skipped() {
    let chat = Chat::new().await;
    moderator(&chat).say(DAILY_QUIZ).await;
    assert!(chat.posts_after("1d 59m", true).await.is_empty());
    only_post(&chat, "1m").await.says(&stamp("2027-01-06T13:00"));
}

#[tokio::test]
async fn three_refused_posts_in_a_row_pause_a_schedule_until_it_is_set_again() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    moderator(&chat).say(DAILY_QUIZ).await;
    chat.skip("1h");
    for is_taken in [false, false, true, false, false, false] {
        let [post] = &chat.posts_after("0s", is_taken).await[..] else { panic!("not one post") };
        assert_eq!(ann.click(post, "Play").await.offers("Take"), is_taken);
        chat.skip("1d");
    }
    assert!(chat.posts_after("1d", true).await.is_empty());
    moderator(&chat).say("/nim-admin schedule").await.says("paused").says("three times in a row");
    moderator(&chat).say(DAILY_QUIZ).await;
    assert_eq!(moderator(&chat).say("/nim-admin schedule").await.never_says("paused").labels(), ["Remove 1"]);
    only_post(&chat, "1d").await;
}

#[tokio::test]
async fn a_wall_clock_that_jumps_ahead_and_back_suspends_no_schedule() {
    let chat = Chat::new().await;
    moderator(&chat).say(FRIDAYS).await;
    for seconds in [400 * 86_400, 0] {
        chat.set_wall_clock_ahead(seconds);
        assert!(chat.posts_after("0s", true).await.is_empty());
    }
    only_post(&chat, "4d 7h").await;
}

#[tokio::test]
async fn a_schedule_outlasts_the_purge_of_its_idle_channel() {
    let chat = Chat::new().await;
    moderator(&chat).say(FRIDAYS).await;
    chat.skip("4d 6h");
    chat.bot.purge().await.unwrap();
    only_post(&chat.another_process().await, "1h").await;
}

#[tokio::test]
async fn only_a_moderator_of_its_server_removes_one_and_its_quiz_then_promises_no_next() {
    let chat = Chat::new().await;
    let [ann] = chat.users(["Ann"]);
    moderator(&chat).say(DAILY_QUIZ).await;
    ann.answer_quiz(&only_post(&chat, "1h").await, &[true]).await;
    let list = moderator(&chat).at(1, 2).say("/nim-admin schedule").await;
    ann.click(&list, "Remove").await.refuses("Manage Server");
    moderator(&chat).at(2, 3).click(&list, "Remove").await;
    league(&ann).await.says("The next one");
    assert!(moderator(&chat).at(1, 2).click(&list, "Remove").await.says("no schedule").in_place);
    only_post(&chat, "1d").await.says("Ann wins the quiz").never_says("The next one");
}

#[tokio::test]
async fn a_schedule_that_cannot_be_set_says_why() {
    let chat = Chat::new().await;
    let moderator = moderator(&chat);
    let set = async |options: &str| moderator.say(&format!("/nim-admin schedule {options}")).await;
    set("event:arena time:20:00").await.refuses("needs `event`, `day` and `time`");
    set("event:arena day:daily time:20:00").await.refuses("Say which time `zone`");
    set("event:arena day:daily time:8 zone:UTC").await.refuses("`8:30pm`");
    set("event:arena day:daily time:8pm zone:IST").await.refuses("`UTC+2`");
    set("event:arena day:daily time:8pm zone:UTC variant:sticks").await.refuses("`wild`");
    set("event:quiz day:daily time:8pm zone:UTC minutes:5").await.refuses("only for an arena");
    User { powers: Powers::default(), ..moderator.clone() }.say(FRIDAYS).await.refuses("Send Messages");
    moderator.at(1, 2).say(FRIDAYS).await;
    for hour in 1..=9 {
        set(&format!("event:quiz day:monday time:{hour}pm")).await.says("Europe/Berlin");
    }
    set("event:quiz day:monday time:10pm").await.refuses("as many schedules");
    assert_eq!(moderator.send(Command::Schedule(None)).await.labels().len(), 10);
}
