//! The public messages of events: those still to be made, and the ids of those that have been.

use std::time::Duration;

use super::alarms::on_shards;
use super::formats::Spelling;
use super::sql::{Cell, Connection, Row, query};
use super::{Fault, Store, bulk, rows};
use crate::model::{ArenaId, EventId, MessageId, Part, Post, QuizId, Shards, Timestamp};

/// A post that has been claimed but not made is tried again after this long, by any process.
const CLAIM_LASTS: Duration = Duration::from_secs(8);

fn encode(post: Post, message: Option<MessageId>, due_at: Option<Timestamp>) -> [(&'static str, Cell); 7] {
    let kind = match post.event {
        EventId::Arena(_) => "arena",
        EventId::Quiz(_) => "quiz",
    };
    [
        ("event", post.event.number().into()),
        ("part", post.part.spell().into()),
        ("kind", kind.into()),
        ("server", post.place.server.0.into()),
        ("channel", post.place.channel.0.into()),
        ("message", message.map(|message| message.0).into()),
        ("due_at", due_at.map(|at| at.0).into()),
    ]
}

pub fn event(row: &Row) -> Result<EventId, Fault> {
    let number = rows::get(row, "event")?;
    match rows::get(row, "kind")? {
        "arena" => Ok(EventId::Arena(ArenaId(number))),
        "quiz" => Ok(EventId::Quiz(QuizId(number))),
        _ => Err(Fault::Damaged("an unknown word")),
    }
}

fn decode(row: &Row) -> Result<Post, Fault> {
    let part = Part::read(rows::get(row, "part")?).ok_or(Fault::Damaged("an unknown word"))?;
    Ok(Post { event: event(row)?, part, place: rows::place(row)? })
}

pub fn owe(connection: &mut dyn Connection, posts: &[Post], now: Timestamp) -> Result<(), Fault> {
    let rows: Vec<_> = posts.iter().map(|&post| encode(post, None, Some(now))).collect();
    bulk::insert(connection, "posts", &rows, "ON CONFLICT (event, part) DO NOTHING")?;
    Ok(())
}

impl Store {
    /// Claims posts that are due on these shards. Endings come first, since people are waiting for them.
    pub(crate) async fn claim_posts(&self, shards: &Shards, most: usize, now: Timestamp) -> Result<Vec<Post>, Fault> {
        let due = format!("FROM posts WHERE due_at <= $1 AND {}", on_shards(shards));
        let any = query(format!("SELECT 1 {due} LIMIT 1")).bind(now.0);
        if self.readers.optional::<i64>(any).await?.is_none() {
            return Ok(Vec::new());
        }
        let claim = query(format!(
            "UPDATE posts SET due_at = $2 WHERE due_at <= $1
             AND (event, part) IN (SELECT event, part {due} ORDER BY part, due_at LIMIT {most}) RETURNING *"
        ));
        let claimed = self.writing.all(claim.bind(now.0).bind((now + CLAIM_LASTS).0)).await?;
        let mut posts: Vec<Post> = claimed.iter().filter_map(|row| rows::sound("posts", decode(row))).collect();
        posts.sort_by_key(|post| post.part != Part::Ending);
        Ok(posts)
    }

    /// Notes a post's message. With `None` it could not be made, and is left for a tap to make.
    pub(crate) async fn note_post(&self, post: Post, message: Option<MessageId>) -> Result<(), Fault> {
        let on_conflict =
            bulk::overwriting("event, part", &["message", "due_at"]) + " WHERE COALESCE(posts.message, 0) = 0";
        let row = encode(post, message, None);
        self.writing.run(move |connection| Ok(bulk::insert(connection, "posts", &[row], &on_conflict)?)).await?;
        Ok(())
    }

    pub(crate) async fn put_off_post(&self, post: Post, until: Timestamp) -> Result<(), Fault> {
        let query = query("UPDATE posts SET due_at = $3 WHERE event = $1 AND part = $2 AND message IS NULL");
        self.writing.execute(query.bind(post.event.number()).bind(post.part.spell()).bind(until.0)).await?;
        Ok(())
    }

    /// Makes an ending that there was no way to post due again.
    pub(crate) async fn revive_ending(&self, event: EventId, due_at: Timestamp) -> Result<(), Fault> {
        let query =
            query("UPDATE posts SET due_at = $3 WHERE event = $1 AND part = $2 AND message IS NULL AND due_at IS NULL");
        self.writing.execute(query.bind(event.number()).bind(Part::Ending.spell()).bind(due_at.0)).await?;
        Ok(())
    }

    /// Stops an event's message from being edited, once somebody has deleted it.
    pub(crate) async fn note_deleted_opening(&self, event: EventId) -> Result<(), Fault> {
        let query = query("UPDATE posts SET message = $3 WHERE event = $1 AND part = $2");
        let query = query.bind(event.number()).bind(Part::Opening.spell()).bind(MessageId::UNKNOWN.0);
        self.writing.execute(query).await?;
        Ok(())
    }

    /// The message that shows an event while it runs, if it is known.
    pub(crate) async fn opening_message(&self, event: EventId) -> Result<Option<MessageId>, Fault> {
        let query = query("SELECT message FROM posts WHERE event = $1 AND part = $2");
        let query = query.bind(event.number()).bind(Part::Opening.spell());
        let message: Option<Option<i64>> = self.readers.optional(query).await?;
        Ok(message.flatten().map(MessageId).filter(|&message| message != MessageId::UNKNOWN))
    }
}
