//! A few connections, opened as they are needed, and lent out in the order of asking.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::row::FromRow;
use super::{Access, CONNECT_LIMIT, Connection, Error, Query, connect, in_background, postgres, query};
use crate::store::{Fault, Location};

const WAIT_FOR_A_TURN: Duration = Duration::from_secs(8);
const BETWEEN_TRIES_TO_CONNECT: Duration = Duration::from_millis(200);

pub struct Pool {
    location: Location,
    size: u32,
    patience: Duration,
    turns: Arc<Semaphore>,
    idle: Mutex<Vec<Box<dyn Connection>>>,
}

/// The right to use one connection of a pool.
pub struct Turn {
    pool: Arc<Pool>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    /// `patience` is how long a server may be silent.
    pub fn new(location: &Location, size: u32, patience: Duration) -> Arc<Self> {
        let turns = Arc::new(Semaphore::new(size as usize));
        Arc::new(Self { location: location.clone(), size, patience, turns, idle: Mutex::default() })
    }

    pub async fn turn(self: &Arc<Self>) -> Result<Turn, Error> {
        let permit = Arc::clone(&self.turns).acquire_owned().await.map_err(|_| Error::Crashed)?;
        Ok(Turn { pool: Arc::clone(self), _permit: permit })
    }

    /// Does some work on another thread, outside any transaction.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut dyn Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let turn = timeout(WAIT_FOR_A_TURN, self.turn()).await.map_err(|_| Fault::Timeout)??;
        // Boxed, or tokio's machinery would be compiled again for each caller.
        let job: Box<dyn FnOnce() -> Result<T, Fault> + Send> = Box::new(move || turn.run(work));
        in_background(job).await
    }

    /// Does some work on another thread, and stores all of it or none.
    pub async fn transact<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut dyn Connection) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.run(|connection| in_a_transaction(connection, work)).await
    }

    pub async fn execute(self: &Arc<Self>, query: Query) -> Result<u64, Fault> {
        self.run(move |connection| Ok(query.execute(connection)?)).await
    }

    pub async fn all<T: FromRow>(self: &Arc<Self>, query: Query) -> Result<Vec<T>, Fault> {
        self.run(move |connection| Ok(query.all(connection)?)).await
    }

    pub async fn optional<T: FromRow>(self: &Arc<Self>, query: Query) -> Result<Option<T>, Fault> {
        self.run(move |connection| Ok(query.optional(connection)?)).await
    }

    pub async fn one<T: FromRow>(self: &Arc<Self>, query: Query) -> Result<T, Fault> {
        self.run(move |connection| Ok(query.one(connection)?)).await
    }

    /// Waits for the work that is under way, and refuses any more.
    pub async fn close(&self) {
        let _every_turn = self.turns.acquire_many(self.size).await;
        self.turns.close();
        let idle = std::mem::take(&mut *self.idle());
        _ = tokio::task::spawn_blocking(|| idle.into_iter().for_each(Connection::close)).await;
    }

    /// A server's restart should delay moves, and not fail them.
    fn connect(&self) -> Result<Box<dyn Connection>, Error> {
        let began = Instant::now();
        loop {
            match connect(&self.location, Access::ReadWrite, self.patience) {
                Err(Error::Postgres(error)) if postgres::may_accept_soon(&error) && began.elapsed() < CONNECT_LIMIT => {
                    std::thread::sleep(BETWEEN_TRIES_TO_CONNECT);
                }
                connected => return connected,
            }
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Box<dyn Connection>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Turn {
    /// Does some work on this thread. After an outage the connection is dropped, since its state is not known.
    pub fn run<T>(self, work: impl FnOnce(&mut dyn Connection) -> Result<T, Fault>) -> Result<T, Fault> {
        let mut connection = self.connection()?;
        let outcome = work(&mut *connection);
        if !outcome.as_ref().is_err_and(Fault::is_an_outage) {
            self.pool.idle().push(connection);
        }
        outcome
    }

    fn connection(&self) -> Result<Box<dyn Connection>, Error> {
        let last_used = self.pool.idle().pop();
        let alive = last_used.and_then(|mut connection| connection.is_alive().then_some(connection));
        alive.map_or_else(|| self.pool.connect(), Ok)
    }
}

/// After an outage it is the dropping of the connection that rolls back, since the server may be past answering.
pub fn in_a_transaction<T>(
    connection: &mut dyn Connection,
    work: impl FnOnce(&mut dyn Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    connection.begin()?;
    let outcome = work(connection);
    match &outcome {
        Ok(_) => _ = query("COMMIT").execute(connection)?,
        Err(fault) if fault.is_an_outage() => {}
        Err(_) => connection.run_script("ROLLBACK")?,
    }
    outcome
}
