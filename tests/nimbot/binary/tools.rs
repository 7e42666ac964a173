//! `nimbot check`, `nimbot copy`, `nimbot forget`, `/healthz` and `/metrics`.

use crate::support::{Database, Discord, Interaction, Nimbot, assert_contains, running};

#[tokio::test]
async fn check_tries_everything_and_says_how_to_mend_each_failure() {
    let discord = Discord::new().await;
    let database = Database::new().await;
    Nimbot::against(&discord, &database, &["check"], &[]).exit().await.ends(0, "belongs to \"Test Nim\"");
    let broken = [("DISCORD_TOKEN", "wrong"), ("DATABASE_URL", "sqlite:///dev/null/nimbot.db")];
    let ended = Nimbot::against(&discord, &database, &["check"], &broken).exit().await;
    ended.ends(1, "FAILED  database: check DATABASE_URL").ends(1, "Reset Token");
    assert_eq!(discord.script().identifies_spent, 0);
}

#[tokio::test]
async fn copy_backs_up_a_running_bot_and_overwrites_nothing() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    let backup = Database::sqlite();
    let running = Nimbot::connected(&mut discord, &database, &[]).await;
    let board = discord.ask(Interaction::private_start()).await;
    Nimbot::spawn(&database, &["copy", &backup.url], &[]).exit().await.ends(0, "copied");
    discord.ask(Interaction::draw(3)).await;
    Nimbot::spawn(&database, &["copy", &backup.url], &[]).exit().await.ends(1, "not empty");
    running.stop().await;

    let _restored = Nimbot::connected(&mut discord, &backup, &[]).await;
    discord.ask(Interaction::click(&board, "Take 2")).await.says("Ann took 2, leaving 19");
}

#[tokio::test]
async fn copy_does_not_back_up_a_database_that_is_not_there() {
    let missing = Database::new().await;
    let backup = Database::sqlite();
    Nimbot::spawn(&missing, &["copy", &backup.url], &[]).exit().await.ends(1, "there is no database");
    Nimbot::spawn(&missing, &["check"], &[]).exit().await.ends(1, "created just now and empty");
    Nimbot::spawn(&missing, &["copy", &backup.url], &[]).exit().await.ends(1, "holds no games");
}

#[tokio::test]
async fn copy_names_a_table_with_a_value_of_the_wrong_kind_and_copies_nothing() {
    let source = Database::sqlite();
    source.open().await.close().await;
    source.execute("INSERT INTO streaks (player, best) VALUES (1, 4), (2, 'fourteen')").await;
    let target = Database::new().await;
    Nimbot::spawn(&source, &["copy", &target.url], &[]).exit().await.ends(1, "\"streaks\", a stored row is damaged");
    assert!(target.dump().await.values().all(Vec::is_empty));
}

#[tokio::test]
async fn forget_erases_a_player_under_a_running_bot_and_makes_no_database() {
    let (mut discord, database, _nimbot) = running(&[]).await;
    let ann = |interaction: Interaction| interaction.by(7_654_321, "Annabel");
    discord.ask(ann(Interaction::start())).await;
    discord.ask(ann(Interaction::bare("sprint"))).await;
    Nimbot::spawn(&database, &["forget", "7654321"], &[]).exit().await.ends(0, "nothing of that user");
    let stored = format!("{:?}", database.dump().await);
    assert!(!stored.contains("7654321") && !stored.contains("Annabel"), "{stored}");
    discord.ask(ann(Interaction::draw(1))).await.says("no game running");

    Nimbot::spawn(&Database::sqlite(), &["forget", "7"], &[]).exit().await.ends(1, "nothing was erased");
    Nimbot::spawn(&database, &["forget", "Ann"], &[]).exit().await.ends(2, "USER_ID");
}

pub async fn get(address: &str, path: &str) -> (u16, String) {
    let response =
        reqwest::Client::builder().no_proxy().build().unwrap().get(format!("{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

#[tokio::test]
async fn health_follows_the_database_and_the_gateway() {
    let (mut discord, database, mut nimbot) = running(&[("NIMBOT_METRICS_ADDRESS", "127.0.0.1:0")]).await;
    let address = nimbot.logged("/metrics on ").await;
    discord.ask(Interaction::draw(1)).await;
    nimbot.logged("refused").await;
    assert_eq!(get(&address, "/healthz").await, (200, "ok\n".into()));
    assert_contains(&get(&address, "/metrics").await.1, r#"nimbot_commands_total{command="draw",outcome="refused"} 1"#);

    database.execute("ALTER TABLE notes RENAME TO away").await;
    assert_eq!(get(&address, "/healthz").await, (503, "the database is not taking writes\n".into()));
    database.execute("ALTER TABLE away RENAME TO notes; ALTER TABLE occupants RENAME TO away").await;
    discord.ask(Interaction::start().at(1, 2)).await.says("Sorry");
    assert_eq!(get(&address, "/healthz").await, (503, "the database has just failed\n".into()));
    database.execute("ALTER TABLE away RENAME TO occupants").await;

    discord.script().never_ready = true;
    discord.close(4009);
    nimbot.logged("disconnected").await;
    assert_eq!(get(&address, "/healthz").await, (503, "a shard is not connected\n".into()));
}
