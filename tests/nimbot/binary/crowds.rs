//! A Discord that is far away, and more requests than there is room for.

use serde_json::json;

use super::tools::get;
use crate::support::{Call, Discord, Interaction, assert_contains, running};

/// Sends them all, and returns the first call that each causes, in any order.
async fn all_at_once(discord: &mut Discord, interactions: impl Iterator<Item = Interaction>) -> Vec<Call> {
    let mut calls = Vec::new();
    for _ in 0..interactions.map(|interaction| discord.send(&interaction)).count() {
        calls.push(discord.call().await);
    }
    calls
}

fn busy(calls: &[Call]) -> usize {
    calls.iter().filter(|call| call.text().contains("busy")).count()
}

#[tokio::test]
async fn hundreds_of_answers_can_be_on_their_way_at_once() {
    let (mut discord, _database, _nimbot) = running(&[]).await;
    discord.set_slow(true);
    let calls = all_at_once(&mut discord, (1..=300).map(|id| Interaction::bare("help").by(id, "Ann").at(1, id))).await;
    assert!(calls.iter().all(|call| call.text().contains("Nim")));
}

#[tokio::test]
async fn past_capacity_nothing_is_changed_and_health_says_so() {
    let variables = [("NIMBOT_MAX_IN_FLIGHT", "10"), ("NIMBOT_METRICS_ADDRESS", "127.0.0.1:0")];
    let (mut discord, database, mut nimbot) = running(&variables).await;
    let address = nimbot.logged("/metrics on ").await;
    discord.set_slow(true);
    let calls = all_at_once(&mut discord, (1..=16).map(|id| Interaction::start().by(id, "Ann").at(1, id))).await;
    assert_eq!((busy(&calls), database.rows("SELECT id FROM games").await.len()), (6, 10));
    assert_contains(&get(&address, "/healthz").await.1, "turned away");
    assert_contains(&get(&address, "/metrics").await.1, "nimbot_overloaded 1");
}

#[tokio::test]
async fn neither_a_user_nor_a_channel_crowds_the_others_out() {
    let (mut discord, _database, _nimbot) = running(&[("NIMBOT_MAX_IN_FLIGHT", "40")]).await;
    discord.set_slow(true);
    let help = |user, channel| Interaction::bare("help").by(user, "Ann").at(1, channel);
    assert_eq!(busy(&all_at_once(&mut discord, (100..116).map(|channel| help(1, channel))).await), 8);
    assert_eq!(busy(&all_at_once(&mut discord, (100..130).map(|user| help(user, 1))).await), 10);
    assert_eq!(busy(&all_at_once(&mut discord, (200..212).map(|id| help(id, id))).await), 0);
}

#[tokio::test]
async fn a_menu_whose_choice_was_refused_as_busy_is_redrawn() {
    let (mut discord, database, mut nimbot) = running(&[("NIMBOT_MAX_IN_FLIGHT", "1")]).await;
    let board = discord.ask(Interaction::slash("start", &json!({"piles": "90", "first": "me"}))).await;
    nimbot.logged(r#"command="start""#).await;
    let _lock = database.lock().await;
    discord.ask(Interaction::start().at(1, 2)).await;
    assert_eq!(discord.ask(Interaction::pick(&board)).await.body, json!({"type": 7, "data": {}}));
    assert!(discord.call().await.says("busy").is_private());
}
