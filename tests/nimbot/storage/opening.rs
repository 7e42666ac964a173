//! Databases that are old, new, or not ours.

use nimbot::{Control, Player};

use crate::support::{Chat, Database, Message, Nimbot, User};

/// As release 0.1.0 left it. Later migrations are tested on these rows, so they never change.
async fn first_release() -> Database {
    release(1, include_str!("first_release.sql")).await
}

/// The same for release 0.2.0.
async fn second_release() -> Database {
    release(2, include_str!("second_release.sql")).await
}

/// The same for release 0.3.0.
async fn third_release() -> Database {
    release(3, include_str!("third_release.sql")).await
}

async fn release(format: i64, rows: &str) -> Database {
    let database = Database::new().await;
    let mut migrator = sqlx::migrate!();
    migrator.dangerous_set_table_name("nimbot_migrations");
    migrator.run_direct(Some(format), &mut database.connect().await, false).await.unwrap();
    database.execute(rows).await;
    database
}

fn players(chat: &Chat) -> [User<'_>; 4] {
    let mut users = chat.users(["Ann", "Bob", "Eve", "Dan"]);
    for (id, user) in (1..).zip(&mut users) {
        user.player = Player::new(id, user.player.name.as_str());
    }
    users
}

async fn click(user: &User<'_>, id: &str) -> Message {
    user.tap(Control::parse(id, None).unwrap()).await
}

/// After an edit, a new database would differ from a released one of the same format.
#[test]
fn the_released_migrations_are_unchanged() {
    let migrator = sqlx::migrate!();
    let checksums: Vec<&[u8]> = migrator.iter().take(3).map(|migration| &migration.checksum[..6]).collect();
    assert_eq!(
        checksums,
        [
            [0x86, 0x92, 0xdf, 0x9a, 0xe4, 0x1d],
            [0x43, 0xe2, 0x9d, 0x2d, 0x7a, 0xfa],
            [0x87, 0x69, 0x78, 0x67, 0x24, 0xb3]
        ]
    );
}

#[tokio::test]
async fn a_database_of_the_first_release_opens_whole() {
    let chat = Chat::on(first_release().await, &[]).await;
    let [ann, bob, eve, _] = players(&chat);

    for (user, game, ending) in [
        (&ann, 100, "**+5 points**"),
        (&bob, 107, "No points after a hint"),
        (&ann, 129, "Bob resigned"),
        (&bob, 132, "Someone resigned"),
        (&ann, 137, "Bob ran out of time"),
        (&eve, 140, "A moderator ended"),
        (&eve, 143, "Eve gave up before making a move"),
        (&ann, 154, "practice"),
    ] {
        click(user, &format!("game:{game}:0:1")).await.says(ending);
    }
    ann.say("/nim stats")
        .await
        .says("#1 · 5 points")
        .says("1753? · 2 won")
        .says("**Daily puzzle** · In a row: 1, best 1");
    click(&ann.at(0, 9), "game:124:8:review").await.says("The game began from 11-18.");
    ann.at(0, 9).say("/nim review").await.says("The game began from 22.");
    ann.say("/nim leaderboard duels").await.says("#2 Bob · 1428? · 1 won, 2 lost");
    bob.say("/nim daily").await.says("**18** sticks left");
    ann.say("/nim draw n:1 pile:1").await.says("Ann took 1 from pile 1, leaving 0-4-4.");
    bob.at(1, 2).say("/nim draw n:3 pile:both").await.says("leaving 3-5");
    click(&ann.at(1, 3), "accept:170").await.says("Eve against Ann").says("Ann to move");
    // Eve is excluded, and Ann and Bob have had their five duels.
    click(&eve, "accept:169").await.says("Bob against Eve · practice");
    ann.at(1, 4).duel(&bob.at(1, 4), "").await.says("· practice");
    // Bob's streak no longer counts, and nor does his forgotten opponent.
    assert_eq!(
        chat.database()
            .rows(
                "SELECT score, opponents FROM standings LEFT JOIN scores
                ON scores.server = 1 AND scores.player = standings.player AND contest = 'solo'
             WHERE standings.server = 1 ORDER BY standings.player"
            )
            .await,
        ["5|1", "0|1", "|0"]
    );
}

#[tokio::test]
async fn a_duel_of_the_first_release_keeps_its_starter_its_stakes_and_its_clock() {
    let database = first_release().await;
    database
        .execute(r#"UPDATE games SET details = REPLACE(details, '"chosen"', 'null'), moves = '' WHERE id = 166"#)
        .await;
    let chat = Chat::on(database, &[]).await;
    let ann = players(&chat)[0].at(1, 2);
    ann.say("/nim board").await.says("Ann to move").says("· ranked");
    assert!(chat.endings_after("19m 59s").await.is_empty());
    assert!(
        chat.endings_after("1s")
            .await
            .iter()
            .any(|ended| ended.text.contains("Ann ran out of time.\n🏆 **Bob wins!**\nAnn: 1753"))
    );
}

#[tokio::test]
async fn a_database_of_the_second_release_opens_whole() {
    let chat = Chat::on(second_release().await, &[]).await;
    chat.skip("28d 22s");
    let [ann, bob, eve, dan] = players(&chat);
    click(&ann, "game:1888992047923672842:0:1").await.says("Take **1, 4, 6** or **8**").says("+5 points");
    assert!(click(&bob, "game:1888992047923672843:0:1").await.says("Bob wins").private);
    bob.say("/nim board").await.says("The last take was 2.");
    ann.at(1, 4).say("/nim draw n:3 pile:2").await.says("leaving 9-10");
    click(&ann.at(1, 5), "accept:1888992047923672853").await.says("Ann against Eve · ranked · blitz");
    click(&ann, "daily:20850:0:share").await.refuses("already shared");
    bob.say("/nim daily").await.says("**27** sticks left");
    click(&ann, "sprint:1888992047923672849:0:1").await.says("4 solved · 2 lives");
    click(&eve.at(1, 2), "arena:1888992047923672844:play").await.says("Ann wins the arena");
    click(&eve.at(1, 3), "arena:1888992047923672847:refresh").await.says("Waiting");
    bob.at(1, 3).say("/nim board").await.says("Whoever moves first");
    ann.say("/nim stats")
        .await
        .says("1751? · 2 won")
        .says("best ever 4")
        .says("In a row: 1, best 1")
        .says("Arenas won: 1");
    bob.say("/nim leaderboard sprint").await.says("#1 Ann · 4 solved").says("Last month: Ann · 2 solved");
    dan.say("/nim start").await.says("· practice");
    dan.at(2, 9).as_moderator().say("/nim-admin language").await.says("Deutsch");
}

#[tokio::test]
async fn a_database_of_the_third_release_opens_whole() {
    let chat = Chat::on(third_release().await, &[]).await;
    chat.skip("57d 1h");
    let [ann, bob, eve, dan] = players(&chat);
    ann.say("/nim leaderboard league").await.says("#1 Ann · 10 points").says("#2 Bob · 7 points");
    ann.say("/nim stats").await.says("5 points").says("best ever 2").says("In a row: 1, best 1");
    bob.say("/nim learn").await.says("Lesson 9 of 9").says("step 2 of");
    bob.say("/nim stats").await.says("1 of 9 lessons");
    assert!(
        click(&eve.as_moderator(), "quiz:1891532537856777695:results:1").await.says("#1 Ann · 8 right").file.is_some()
    );
    click(&bob.at(1, 3), "quiz:1891623134823177701:play").await.says("Question 2 of 2");
    click(&dan.at(1, 3), "quiz:1891623134823177701:results:1").await.says("3-5-7 · 0% right");
    click(&eve.at(1, 2), "arena:1891623134823177698:play").await.says("Whoever moves first");
    dan.as_moderator().say("/nim-admin schedule").await.says("Every day · 13:00").says("Europe/Berlin");

    assert_eq!(chat.posts_after("1d", true).await.iter().filter(|post| post.offers("Play")).count(), 1);
}

#[tokio::test]
async fn a_backup_of_an_older_release_is_restored_whole_and_left_as_it_was() {
    for backup in [first_release().await, second_release().await] {
        let before = backup.dump().await;
        let restored = Database::new().await;
        Nimbot::spawn(&backup, &["copy", &restored.url], &[]).exit().await.ends(0, "copied");
        assert_eq!(backup.dump().await, before);
        backup.open().await;
        assert_eq!(restored.dump().await, backup.dump().await);
    }
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let database = second_release().await;
    database.execute("UPDATE nimbot_migrations SET version = 9999 WHERE version = 2").await;
    let before = database.dump().await;
    Nimbot::spawn(&database, &["play"], &[]).exit().await.ends(1, "newer nimbot");
    assert_eq!(database.dump().await, before);
}

#[tokio::test]
async fn another_programs_database_is_refused_untouched() {
    let database = Database::new().await;
    database.execute("CREATE TABLE recipes (name TEXT)").await;
    let file = database.folder.path().join("nimbot.db");
    let before = std::fs::read(&file).ok();
    Nimbot::spawn(&database, &["play"], &[]).exit().await.ends(1, "another program's data");
    assert_eq!(std::fs::read(&file).ok(), before);
}

#[tokio::test]
async fn a_file_that_is_no_database_is_refused_untouched() {
    let database = Database::sqlite();
    let file = database.folder.path().join("nimbot.db");
    std::fs::write(&file, "a shopping list").unwrap();
    Nimbot::spawn(&database, &["play"], &[]).exit().await.ends(1, "another program's data");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "a shopping list");
}
