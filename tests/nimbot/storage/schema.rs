//! Forget, purge and copy, held to every table that the schema has.

use crate::support::{Chat, Database, Evening, Nimbot, User};

const SERVER: i64 = 987_654_321;

/// Annabel does something of every kind. A new table fails this until she fills it, and the tests below then cover it.
async fn with_a_row_in_every_table() -> Chat {
    let chat = Chat::new().await;
    let [ann, bob, eve] =
        chat.users(["Annabel", "Bobby", "Evelyn"]).map(|user| user.at(SERVER, SERVER + 1).as_moderator());
    ann.win("").await;
    ann.play_out(ann.say("/nim daily").await).await;
    ann.sprint("", 2).await;
    ann.say("/nim learn").await;
    let evening = Evening::open(&ann, "").await;
    for loser in [&bob, &eve] {
        evening.join(&ann).await;
        evening.join(loser).await;
        evening.say(loser, "/nim resign").await;
    }
    evening.end(&ann).await;
    let elsewhere = ann.at(SERVER, SERVER + 2);
    elsewhere.click(&elsewhere.say("/nim arena").await, "Play").await;
    let closed = ann.say("/nim quiz hours:1").await;
    ann.answer_quiz(&closed, &[true]).await;
    ann.click(&ann.click(&ann.click(&closed, "Results").await, "Close").await, "Confirm").await;
    ann.answer_quiz(&ann.say("/nim quiz").await, &[true]).await;
    ann.say("/nim-admin schedule event:arena day:friday time:20:00 zone:UTC").await;
    ann.say("/nim challenge").await;
    ann.say("/nim start").await;
    ann.click(&ann.say("/nim-admin language").await, "English").await;
    for (table, rows) in chat.database().dump().await {
        assert!(!rows.is_empty(), "{table} has no row to test with");
    }
    chat
}

fn annabel(chat: &Chat) -> User<'_> {
    User::new(chat, "Annabel").at(SERVER, SERVER + 1)
}

async fn tables_with_rows(database: &Database) -> Vec<String> {
    database.dump().await.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(table, _)| table).collect()
}

#[tokio::test]
async fn forget_reaches_every_table() {
    let chat = with_a_row_in_every_table().await;
    annabel(&chat).forget().await;
    chat.database().assert_knows_nothing_of(&annabel(&chat)).await;
}

#[tokio::test]
async fn forgetting_a_server_reaches_every_table_and_spares_other_servers() {
    let chat = with_a_row_in_every_table().await;
    let elsewhere = User::new(&chat, "Zoe");
    elsewhere.win("").await;
    elsewhere.sprint("", 1).await;
    Nimbot::spawn(chat.database(), &["forget", "--server", &SERVER.to_string()], &[])
        .exit()
        .await
        .ends(0, "nothing of that server");
    let stored = format!("{:?}", chat.database().dump().await);
    // The channels' ids begin as the server's does.
    assert!(!["98765432", "Annabel", "Bobby"].iter().any(|trace| stored.contains(trace)), "{stored}");
    elsewhere.say("/nim stats").await.says("1 won").says("best ever 1");
}

#[tokio::test]
async fn the_purge_leaves_only_what_is_kept_until_it_is_erased() {
    let chat = with_a_row_in_every_table().await;
    for _ in 0..3 {
        chat.wait("100d").await;
        chat.bot.purge().await.unwrap();
    }
    assert_eq!(
        tables_with_rows(chat.database()).await,
        ["courses", "pairs", "schedules", "score_counts", "scores", "servers", "sessions", "standings", "streaks"]
    );
}

#[tokio::test]
async fn a_copy_to_the_other_database_and_back_is_equal() {
    let chat = with_a_row_in_every_table().await;
    let between = Database::sqlite();
    let last = Database::new().await;
    for (from, to) in [(chat.database(), &between), (&between, &last)] {
        Nimbot::spawn(from, &["copy", &to.url], &[]).exit().await.ends(0, "copied");
        assert_eq!(to.dump().await, chat.database().dump().await);
    }
}
