//! The writes of one transaction, gathered by table so that each table takes few statements.

use std::collections::{BTreeMap, BTreeSet};

use super::sql::Connection;
use super::{
    Fault, alarms, arenas, challenges, courses, dailies, games, posts, quizzes, schedules, settle, sprints, tries,
};
use crate::model::{
    Alarm, Arena, ArenaId, Challenge, ChannelWrite, Course, Game, GameId, Now, PlayerId, PlayerWrite, Post, Quiz,
    QuizId, Schedule, ScheduleId, SessionId, Settlement, Sprint, SprintId, Try, Write,
};

/// Each map holds a thing as it ends up after all the writes.
#[derive(Default)]
pub struct Batch<'a> {
    alarms: BTreeMap<SessionId, Option<Alarm>>,
    games: BTreeMap<GameId, &'a Game>,
    started: BTreeSet<GameId>,
    /// `None` stands for a challenge that has closed.
    challenges: BTreeMap<GameId, Option<&'a Challenge>>,
    copied_from: Vec<(GameId, PlayerId)>,
    /// Each arena comes with the first of its revisions that is not stored yet.
    arenas: BTreeMap<ArenaId, (&'a Arena, u32)>,
    erased_entrants: Vec<[i64; 2]>,
    quizzes: BTreeMap<QuizId, &'a Quiz>,
    tries: BTreeMap<(QuizId, PlayerId), &'a Try>,
    /// `None` stands for a schedule that has been removed.
    schedules: BTreeMap<ScheduleId, Option<&'a Schedule>>,
    posts: Vec<Post>,
    dailies: BTreeMap<(PlayerId, GameId), &'a Game>,
    sprints: BTreeMap<SprintId, &'a Sprint>,
    sprints_that_scored: Vec<&'a Sprint>,
    courses: BTreeMap<PlayerId, &'a Course>,
}

impl<'a> Batch<'a> {
    pub fn add(&mut self, session: SessionId, write: &'a Write) {
        match write {
            Write::Alarm(alarm) => _ = self.alarms.insert(session, *alarm),
            Write::Channel(write) => self.add_of_channel(write),
            Write::Player(write) => self.add_of_player(write),
        }
    }

    fn add_of_channel(&mut self, write: &'a ChannelWrite) {
        match write {
            ChannelWrite::Started(game) => {
                self.started.insert(game.id);
                self.games.insert(game.id, game);
            }
            ChannelWrite::Updated(game) => _ = self.games.insert(game.id, game),
            ChannelWrite::Offered(challenge) => _ = self.challenges.insert(challenge.id, Some(challenge)),
            ChannelWrite::Closed(id) => _ = self.challenges.insert(*id, None),
            ChannelWrite::CopiedFrom(game, player) => self.copied_from.push((*game, *player)),
            ChannelWrite::Arena(arena) => self.arenas.entry(arena.id).or_insert((arena, arena.revision)).0 = arena,
            ChannelWrite::ErasedFromArena(arena, player) => self.erased_entrants.push([arena.0, player.0]),
            ChannelWrite::Quiz(quiz) => _ = self.quizzes.insert(quiz.id, quiz),
            ChannelWrite::Scheduled(schedule) => _ = self.schedules.insert(schedule.id, Some(schedule)),
            ChannelWrite::Unscheduled(id) => _ = self.schedules.insert(*id, None),
            ChannelWrite::Owed(post) => self.posts.push(*post),
        }
    }

    fn add_of_player(&mut self, write: &'a PlayerWrite) {
        match write {
            PlayerWrite::Daily(game) => _ = self.dailies.insert((game.host.id, game.id), game),
            PlayerWrite::Course(course) => _ = self.courses.insert(course.player, course),
            PlayerWrite::Try(one) => _ = self.tries.insert((one.quiz.id, one.player.id), one),
            PlayerWrite::Sprint(sprint) => {
                self.sprints.insert(sprint.id, sprint);
                self.sprints_that_scored.extend(sprint.has_just_scored().then_some(&**sprint));
            }
        }
    }

    /// Every field is named here, so the compiler notices one that is not stored.
    pub fn save(self, connection: &mut dyn Connection, now: Now) -> Result<Vec<Settlement>, Fault> {
        let Self {
            alarms,
            games,
            started,
            challenges,
            copied_from,
            arenas,
            erased_entrants,
            quizzes,
            tries,
            schedules,
            posts,
            dailies,
            sprints,
            sprints_that_scored,
            courses,
        } = self;
        alarms::save(connection, alarms)?;
        for (game, player) in copied_from {
            games::require_named(connection, game, player)?;
        }
        let settlements = save_games(connection, games, &started, &sprints_that_scored, now)?;
        challenges::save(connection, challenges)?;
        dailies::save(connection, dailies.into_values().collect())?;
        sprints::save(connection, sprints.into_values().collect())?;
        courses::save(connection, courses.into_values().collect())?;
        arenas::save(connection, &arenas.into_values().collect::<Vec<_>>(), &erased_entrants, now)?;
        // A last answer goes in before the close that shares its transaction.
        tries::save(connection, tries.into_values().collect())?;
        quizzes::save(connection, quizzes.into_values().collect(), now)?;
        schedules::save(connection, schedules)?;
        posts::owe(connection, &posts, now.steady)?;
        Ok(settlements)
    }
}

fn save_games(
    connection: &mut dyn Connection,
    games: BTreeMap<GameId, &Game>,
    started: &BTreeSet<GameId>,
    sprints: &[&Sprint],
    now: Now,
) -> Result<Vec<Settlement>, Fault> {
    let new: Vec<&Game> = games.values().copied().filter(|game| started.contains(&game.id)).collect();
    let mut settlements = settle::duels_begun(connection, &new, now.day())?;
    let is_within_the_limit = |game: &&Game| settlements.iter().all(|settlement| settlement.game != game.id);
    let decided: Vec<&Game> =
        games.values().copied().filter(|game| game.counts()).filter(is_within_the_limit).collect();
    settlements.extend(settle::results(connection, &decided, sprints, now.day())?);
    games::save(connection, games.into_values().collect(), started, &settlements)?;
    Ok(settlements)
}
