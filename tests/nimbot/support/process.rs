//! The real binary, with nothing from this machine's environment.

use std::process::Stdio;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, Command};
use tokio::sync::watch;

use super::{Database, Discord, TOKEN, soon};

pub struct Nimbot {
    child: Child,
    log: watch::Receiver<String>,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub output: String,
    pub log: String,
}

impl Outcome {
    /// On either stream.
    #[track_caller]
    pub fn ends(&self, code: i32, saying: &str) -> &Self {
        assert_eq!(self.code, Some(code), "{self:?}");
        super::assert_contains(&format!("{}{}", self.output, self.log), saying);
        self
    }
}

impl Nimbot {
    /// It runs in the database's folder. Unless a test says otherwise, Discord is a closed port on loopback.
    pub fn spawn(database: &Database, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_nimbot"))
            .args(arguments)
            .current_dir(&database.folder)
            .env_clear()
            .env("HOME", database.folder.path())
            .envs([("DATABASE_URL", database.url.as_str()), ("DISCORD_API_URL", "http://127.0.0.1:1")])
            .envs(variables.iter().copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut stderr = child.stderr.take().unwrap();
        let (writer, log) = watch::channel(String::new());
        tokio::spawn(async move {
            let mut buffer = vec![0; 4096];
            while let Ok(length @ 1..) = stderr.read(&mut buffer).await {
                writer.send_modify(|log| log.push_str(&String::from_utf8_lossy(&buffer[..length])));
            }
        });
        Self { child, log }
    }

    pub fn against(discord: &Discord, database: &Database, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let url = discord.url();
        Self::spawn(database, arguments, &[&[("DISCORD_API_URL", &*url), ("DISCORD_TOKEN", TOKEN)], variables].concat())
    }

    pub async fn connected(discord: &mut Discord, database: &Database, variables: &[(&str, &str)]) -> Self {
        let mut nimbot = Self::against(discord, database, &[], variables);
        nimbot.logged("connected").await;
        discord.login().await;
        nimbot
    }

    /// Waits for a line of the log, and returns what follows `start` on it.
    pub async fn logged(&mut self, start: &str) -> String {
        let rest = |log: &str| Some(log.split_once(start)?.1.split_once('\n')?.0.to_owned());
        _ = soon(start, self.log.wait_for(|log| rest(log).is_some())).await;
        let log = self.log.borrow();
        rest(&log).unwrap_or_else(|| panic!("it ended without {start:?}:\n{}", *log))
    }

    pub async fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }

    pub async fn kill(self) {
        self.signal("KILL").await;
        self.exit().await;
    }

    pub async fn stop(self) -> Outcome {
        self.signal("TERM").await;
        self.exit().await
    }

    pub async fn typing(mut self, input: impl AsRef<[u8]>) -> Outcome {
        _ = self.child.stdin.take().unwrap().write_all(input.as_ref()).await;
        self.exit().await
    }

    pub async fn exit(mut self) -> Outcome {
        let ended = soon("the bot to exit", self.child.wait_with_output()).await.unwrap();
        while self.log.changed().await.is_ok() {}
        let log = self.log.borrow().clone();
        Outcome { code: ended.status.code(), output: String::from_utf8(ended.stdout).unwrap(), log }
    }
}

/// A connected bot, with a Discord and a database of its own.
pub async fn running(variables: &[(&str, &str)]) -> (Discord, Database, Nimbot) {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    let nimbot = Nimbot::connected(&mut discord, &database, variables).await;
    (discord, database, nimbot)
}
