//! The messages of quizzes and schedules.

use serde_json::json;

use crate::support::{Database, Discord, Interaction, Nimbot, running};

/// Sets a daily quiz that pings role 55, and makes it due.
async fn schedule_a_quiz(discord: &mut Discord, database: &Database, nimbot: Nimbot) {
    let options = json!({"event": "quiz", "day": "daily", "time": "8pm", "zone": "Tokyo"});
    let mut command = Interaction::slash("schedule", &options).where_the_bot_may_post();
    command.0["member"]["permissions"] = "32".into();
    let data = &mut command.0["data"];
    data["name"] = "nim-admin".into();
    data["options"][0]["options"].as_array_mut().unwrap().push(json!({"name": "role", "type": 8, "value": "55"}));
    data["resolved"] = json!({"roles": {"55": {"id": "55", "mentionable": false}}});
    discord.ask(command).await.says("Asia/Tokyo").says("cannot ping");
    nimbot.kill().await;
    database.execute("UPDATE schedules SET next_at = 0").await;
}

#[tokio::test]
async fn a_scheduled_post_pings_only_its_role_is_made_once_and_is_kept_true() {
    let (mut discord, database, nimbot) = running(&[]).await;
    schedule_a_quiz(&mut discord, &database, nimbot).await;
    discord.script().garbled_posts = 2;
    let _again = Nimbot::connected(&mut discord, &database, &[]).await;
    let post = discord.message_saying("<@&55>\n📝").await;
    assert_eq!(post.body["allowed_mentions"], json!({"parse": [], "roles": ["55"]}));
    discord.send(&Interaction::tap(&post, "Play").where_the_bot_may_post());
    let question = discord.message_saying("Question 1 of 8").await;
    discord.send(&Interaction::tap(&question, "Take"));
    assert_eq!(discord.message_saying("#1 Ann").await.id, post.id);
    assert_eq!(discord.shown().iter().filter(|message| message.reader.is_none()).count(), 1);
}

#[tokio::test]
async fn the_report_comes_privately_with_its_file() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    let post = discord.ask(Interaction::slash("quiz", &json!({"questions": 1}))).await;
    discord.send(&Interaction::click(&post, "Play").by(8, "Bob"));
    let question = discord.message_saying("Question 1 of 1").await;
    discord.send(&Interaction::tap(&question, "Take").by(8, "Bob"));
    discord.message_saying("of 1 right").await;
    discord.send(&Interaction::click(&post, "Results").where_the_bot_may_post());
    let report = discord.message_saying("% right").await;
    assert_eq!(report.reader, Some(7));
    assert!(report.body["file"].as_str().unwrap().contains("\r\n\"Bob\",\"'8\","), "{report:?}");
}
