//! Duels and an arena, while Discord loses, delays, reorders and refuses requests.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::support::{Database, Discord, Interaction, Shown, running};

/// Those with an even id never move after the deal. The first four meet in duels, and the others in the arena.
const PLAYERS: [&str; 10] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo"];
/// How long a player waits before repeating a tap that seems to have failed.
const PATIENCE: Duration = Duration::from_secs(1);

fn players() -> impl Iterator<Item = (u64, &'static str)> {
    (1..).zip(PLAYERS)
}

fn offers(message: &Shown, label: &str) -> bool {
    message.labels().any(|known| known.starts_with(label))
}

/// What a player taps, going only by the messages that they can see.
fn next_tap(id: u64, name: &str, shown: &[Shown]) -> Option<(Shown, &'static str)> {
    let mut visible = shown.iter().rev().filter(|message| message.reader.is_none_or(|reader| reader == id));
    let has_a_seat = visible.clone().any(|message| message.reader.is_some());
    visible.find_map(|message| {
        let says = |part: &str| message.text().contains(part);
        let is_to_move = says(&format!("{name} to move")) || says("Whoever moves first") && says(name);
        let is_challenged = id.is_multiple_of(2) && id <= 4 && says(PLAYERS[usize::try_from(id).unwrap() - 2]);
        let label = match () {
            () if is_to_move && !id.is_multiple_of(2) => "Take",
            () if is_challenged => "Accept",
            () if id > 4 && !has_a_seat => "Play",
            () => return None,
        };
        offers(message, label).then(|| (message.clone(), label))
    })
}

/// Plays until this many games are over.
async fn play(discord: &mut Discord, database: &Database, games: usize) {
    let mut tapped: HashMap<u64, (String, Instant)> = HashMap::new();
    while database.rows("SELECT id FROM games WHERE finished_at IS NOT NULL").await.len() < games {
        for (id, name) in players() {
            let Some((message, label)) = next_tap(id, name, &discord.shown()) else { continue };
            if tapped.get(&id).is_none_or(|(text, at)| text != message.text() || at.elapsed() > PATIENCE) {
                discord.send(&Interaction::tap(&message, label).by(id, name).where_the_bot_may_post());
                tapped.insert(id, (message.text().to_owned(), Instant::now()));
            }
        }
        _ = tokio::time::timeout(PATIENCE / 4, discord.call()).await;
    }
}

async fn an_evening(seed: u64) {
    let limits = [("NIMBOT_BLITZ_TURN_LIMIT", "4s"), ("NIMBOT_PRESENCE_LIMIT", "5m")];
    let (mut discord, database, _nimbot) = running(&limits).await;
    discord.send(&Interaction::slash("arena", &json!({"variant": "classic"})).by(99, "Host").where_the_bot_may_post());
    let arena = discord.message_saying("Arena").await;
    for (id, name) in [(1, "Ann"), (3, "Cat")] {
        discord.send(&Interaction::slash("challenge", &json!({"blitz": true})).by(id, name).where_the_bot_may_post());
        discord.message_saying(&format!("{name} challenges")).await;
    }
    discord.script().noise = Some(SmallRng::seed_from_u64(seed));
    // Every clock ends.
    crate::support::soon("five games to end", play(&mut discord, &database, 5)).await;

    // Every message ends up true.
    let is_open = |message: &Shown| offers(message, "Take") || offers(message, "Accept");
    let is_counted =
        |shown: &[Shown]| shown.iter().any(|message| message.id == arena.id && !message.text().contains("⚔️"));
    discord.until(|shown| (!shown.iter().any(is_open) && is_counted(shown)).then_some(())).await;

    // Nobody loses a turn that they could not see.
    let shown = discord.shown();
    for (id, name) in players() {
        let texts = || {
            shown
                .iter()
                .filter(|message| message.reader.is_none_or(|reader| reader == id))
                .flat_map(|message| &message.history)
        };
        if texts().any(|text| text.contains(&format!("{name} ran out of time"))) {
            let was_told =
                texts().any(|text| text.contains(&format!("{name} to move")) || text.contains(&format!("<@{id}>")));
            assert!(id.is_multiple_of(2) && was_told, "{name} lost on time, with seed {seed}: {shown:#?}");
        }
    }
    let results = database.rows("SELECT id FROM games WHERE has_result = 1").await;
    assert!(results.len() >= 2, "noise should not void most games, with seed {seed}: {shown:#?}");
}

#[tokio::test]
async fn through_noise_messages_end_up_true_clocks_end_and_nobody_loses_unseen() {
    futures_util::future::join_all((1..=4).map(an_evening)).await;
}
