//! From a token to registered commands, and what stops a start.

use serde_json::json;

use crate::support::{Database, Discord, Nimbot, TOKEN};

#[tokio::test]
async fn a_token_in_a_copy_of_the_example_is_all_it_takes() {
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    let dotenv = include_str!("../../../.env.example").replace("DISCORD_TOKEN=", &format!("DISCORD_TOKEN={TOKEN}"));
    std::fs::write(database.folder.path().join(".env"), dotenv).unwrap();
    let mut nimbot = Nimbot::spawn(&database, &[], &[("DISCORD_API_URL", &discord.url()), ("DATABASE_URL", "")]);
    discord.login().await;
    assert!(nimbot.logged("invite the bot").await.contains("client_id=1&"));

    let file = nimbot.logged("data is in ").await;
    assert!(file.starts_with(database.folder.path().to_str().unwrap()), "{file}");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(file).unwrap()) & 0o777, 0o600);
}

#[tokio::test]
async fn a_start_that_cannot_work_stops_with_its_cause() {
    let discord = Discord::new().await;
    let database = Database::sqlite();
    for (variable, cause) in [
        (("DISCORD_TOKEN", ""), "cargo run -- play"),
        (("DISCORD_TOKEN", "wrong-secret"), "Discord refused DISCORD_TOKEN"),
        (("NIMBOT_DUEL_TURN_LIMIT", "soon"), "NIMBOT_DUEL_TURN_LIMIT"),
        (("NIMBOT_TURN_LIMIT", "5m"), "no such setting"),
        (("DATABASE_URL", "postgres://nim:secret@127.0.0.1:1/nim?port=none"), "check DATABASE_URL"),
        (("DISCORD_API_URL", "http://127.0.0.1:1"), "could not be reached"),
    ] {
        let ended = Nimbot::against(&discord, &database, &[], &[variable]).exit().await;
        assert!(!ended.ends(1, cause).log.contains("secret"), "{ended:?}");
    }
    discord.script().endpoint_url = Some("https://example.org");
    Nimbot::against(&discord, &database, &[], &[]).exit().await.ends(1, "Interactions Endpoint URL");
    assert_eq!(discord.script().identifies_spent, 0);
}

#[tokio::test]
async fn a_start_waits_as_long_as_discord_says() {
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    discord.script().start_up_waits.push_back(3.2);
    Nimbot::connected(&mut discord, &database, &[]).await.stop().await.ends(0, "limiting requests; waiting");
}

#[tokio::test]
async fn switching_test_servers_never_leaves_two_nims_and_keeps_an_entry_point() {
    let mut discord = Discord::new().await;
    let database = Database::new().await;
    discord.script().commands.insert("/applications/1/commands".into(), json!([{"name": "launch", "type": 4}]));
    for (server, home) in [("", "/1/commands"), ("5", "/5/commands"), ("6", "/6/commands"), ("", "/1/commands")] {
        Nimbot::connected(&mut discord, &database, &[("DISCORD_GUILD_ID", server)]).await.stop().await;
        let commands = discord.script().commands.clone();
        let has_nim = |route: &&String| commands[*route].as_array().unwrap().iter().any(|known| known["name"] == "nim");
        let homes: Vec<_> = commands.keys().filter(has_nim).collect();
        assert!(matches!(homes[..], [only] if only.ends_with(home)), "{homes:?}");
        assert_eq!(commands["/applications/1/commands"][0]["name"], "launch");
        assert_eq!(commands[homes[0]].as_array().unwrap().last().unwrap()["default_member_permissions"], "32");
    }
}
