//! A PostgreSQL server of the test's own, reached over TLS, that crashes in mid-play.

use tempfile::TempDir;

use crate::support::{Database, Discord, Interaction, Nimbot};

pub struct Server {
    pub folder: TempDir,
    port: String,
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Server {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), port: free_port().to_string() }
    }

    pub fn command(&self, verb: &str) -> std::process::Command {
        let mut command = std::process::Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/postgres.sh"));
        command.arg(verb).arg(self.folder.path()).arg(&self.port);
        command
    }

    pub fn run(&self, verb: &str) -> String {
        let ended = self.command(verb).output().unwrap();
        assert!(ended.status.success() || std::thread::panicking(), "{ended:?}");
        String::from_utf8(ended.stdout).unwrap().trim().to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.run("stop");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL installed"]
async fn a_postgres_crash_loses_nothing_and_needs_no_restart_of_the_bot() {
    let server = Server::new();
    let mut discord = Discord::new().await;
    let database = Database::postgres(&server.run("start")).await;
    let nimbot = Nimbot::connected(&mut discord, &database, &[("RUST_LOG", "trace")]).await;
    discord.ask(Interaction::private_start()).await;
    let board = discord.ask(Interaction::draw(2)).await;

    server.run("stop");
    assert_eq!(discord.ask(Interaction::click(&board, "Take 3")).await.body["type"], 6);
    assert!(discord.call().await.says("Sorry").is_private());

    server.run("start");
    discord.ask(Interaction::bare("board")).await.says("**16** sticks left");
    discord.ask(Interaction::click(&board, "Take 2")).await.says("Ann took 2, leaving 14");

    server.run("stop");
    assert_eq!(discord.ask(Interaction::draw(2)).await.body["type"], 5);
    server.run("start");
    discord.call().await;
    discord.call().await.says("Ann took 2, leaving 10");
    assert!(!nimbot.stop().await.ends(0, "the database failed").log.contains("throwaway-password"));
}
