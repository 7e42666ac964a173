//! Starting on what real hosts provide: their variables, files, proxies, poolers and disks.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use url::Url;

use crate::storage::restart::{Server, free_port};
use crate::support::{Database, Discord, Interaction, Nimbot, TOKEN, running};

fn file(database: &Database, name: &str) -> PathBuf {
    database.folder.path().join(name)
}

#[tokio::test]
async fn the_variables_of_kubernetes_are_ignored_and_a_mistyped_setting_is_not() {
    let (discord, database, _nimbot) = running(&[
        ("NIMBOT_SERVICE_HOST", "127.0.0.1"),
        ("NIMBOT_SERVICE_PORT", "9100"),
        ("NIMBOT_SERVICE_PORT_HTTP_METRICS", "9100"),
        ("NIMBOT_PORT", "tcp://127.0.0.1:9100"),
        ("NIMBOT_PORT_9100_TCP", "tcp://127.0.0.1:9100"),
        ("NIMBOT_PORT_9100_TCP_PROTO", "tcp"),
        ("NIMBOT_PORT_9100_TCP_PORT", "9100"),
        ("NIMBOT_PORT_9100_TCP_ADDR", "127.0.0.1"),
        ("NIMBOT_DB_SERVICE_HOST", "127.0.0.1"),
        ("NIMBOT_DB_PORT", "tcp://127.0.0.1:5432"),
    ])
    .await;
    for name in ["NIMBOT_PORT", "NIMBOT_METRICS_PORT", "NIMBOT_SHARD_CONT"] {
        Nimbot::against(&discord, &database, &[], &[(name, "9100")]).exit().await.ends(1, "no such setting");
    }
}

#[tokio::test]
async fn quotes_that_docker_keeps_are_removed() {
    let token = format!("\"{TOKEN}\"");
    running(&[
        ("DISCORD_TOKEN", &token),
        ("DATABASE_URL", "'sqlite://quoted.db'"),
        ("DISCORD_GUILD_ID", "\"\""),
        ("NIMBOT_DUEL_TURN_LIMIT", "'5m'"),
    ])
    .await;
}

#[tokio::test]
async fn secrets_come_from_files_and_every_file_may_be_saved_by_powershell() {
    let discord = Discord::new().await;
    let database = Database::sqlite();
    for (name, text) in [
        (".env", "# A bare CR ends a line too.\rDISCORD_TOKEN_FILE=token\r\nDATABASE_URL=sqlite://overridden.db"),
        ("my.toml", "duel_turn_limit = '5m'"),
        ("token", TOKEN),
        ("url", "sqlite://zoë.db"),
    ] {
        let utf16: Vec<u8> = format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(file(&database, name), utf16).unwrap();
    }
    let variables = [("DISCORD_TOKEN", ""), ("DATABASE_URL", ""), ("DATABASE_URL_FILE", "url")];
    let check = || Nimbot::against(&discord, &database, &["check", "--config", "my.toml"], &variables).exit();
    check().await.ends(0, "zoë.db");

    for (text, cause) in [("\n", "is empty"), ("sqlite://a\nb", "value alone"), ("DATABASE_URL=x", "value alone")] {
        fs::write(file(&database, "url"), text).unwrap();
        check().await.ends(1, "DATABASE_URL_FILE in the environment").ends(1, cause);
    }
}

/// Puts TLS in front of a server on loopback, and returns the new address.
async fn behind_tls(acceptor: TlsAcceptor, server: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let Ok(mut client) = acceptor.accept(client).await else { continue };
            let mut server = TcpStream::connect(&server).await.unwrap();
            tokio::spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut server).await });
        }
    });
    address
}

/// A proxy for both the API and the gateway. Returns its URL and its certificate.
async fn tls_proxy(discord: &Discord) -> (String, String) {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    #[expect(deprecated, reason = "ring is the provider that the bot itself is built with")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = config.with_single_cert(vec![identity.cert.der().clone()], identity.signing_key.into()).unwrap();
    let acceptor = TlsAcceptor::from(Arc::new(config));
    let plain = discord.url().replace("http://", "");
    let secure = behind_tls(acceptor.clone(), plain.clone()).await;
    let forward = async move |request: Request| {
        let (head, body) = request.into_parts();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let request = client.request(head.method, format!("http://{plain}{}", head.uri)).headers(head.headers);
        let answer = request.body(axum::body::to_bytes(body, usize::MAX).await.unwrap()).send().await.unwrap();
        answer.text().await.unwrap().replace(&format!("ws://{plain}"), &format!("wss://{secure}"))
    };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let api = behind_tls(acceptor, listener.local_addr().unwrap().to_string()).await;
    tokio::spawn(axum::serve(listener, Router::new().fallback(forward)).into_future());
    (format!("https://{api}"), identity.cert.pem())
}

#[tokio::test]
async fn the_api_and_the_gateway_trust_the_authority_in_ssl_cert_file() {
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    let (url, certificate) = tls_proxy(&discord).await;
    fs::write(file(&database, "proxy.pem"), certificate).unwrap();
    let variables = [("DISCORD_API_URL", &*url), ("SSL_CERT_FILE", "proxy.pem")];
    Nimbot::against(&discord, &database, &[], &variables[..1]).exit().await.ends(1, "UnknownIssuer");
    Nimbot::connected(&mut discord, &database, &variables).await;
}

/// As `kill -9` leaves it: older data in the file, and the latest move in its `-wal`.
async fn crashed(discord: &mut Discord) -> Database {
    let database = Database::sqlite();
    database.open().await.close().await;
    let nimbot = Nimbot::connected(discord, &database, &[]).await;
    discord.ask(Interaction::start()).await;
    nimbot.kill().await;
    database
}

fn contents(database: &Database) -> [Option<Vec<u8>>; 2] {
    ["nimbot.db", "nimbot.db-wal"].map(|name| fs::read(file(database, name)).ok())
}

#[tokio::test]
async fn check_finds_a_damaged_file_and_points_to_the_backup() {
    const PAGE: usize = 4096;
    let mut discord = Discord::new().await;
    let database = crashed(&mut discord).await;
    let whole = fs::read(file(&database, "nimbot.db")).unwrap();
    let mut zeroed = whole.clone();
    zeroed[whole.len() - 4 * PAGE..].fill(0);
    for damaged in [&zeroed, &whole[..whole.len() / 2]] {
        fs::write(file(&database, "nimbot.db"), damaged).unwrap();
        let before = contents(&database);
        Nimbot::against(&discord, &database, &["check"], &[]).exit().await.ends(1, "damaged; restore a backup");
        assert!(contents(&database) == before);
    }
    fs::write(file(&database, "nimbot.db"), whole).unwrap();
    Nimbot::against(&discord, &database, &["check"], &[]).exit().await.ends(0, "ok      database");
}

#[tokio::test]
async fn an_emptied_file_beside_a_wal_with_data_is_refused_untouched() {
    let mut discord = Discord::new().await;
    let database = crashed(&mut discord).await;
    let path = file(&database, "nimbot.db");
    for remains in [Some(""), Some("\n"), None] {
        remains.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        let before = contents(&database);
        for task in [&["run"][..], &["play"], &["check"], &["copy", "sqlite://backup.db"]] {
            Nimbot::against(&discord, &database, task, &[]).exit().await.ends(1, "its -wal file holds data");
            assert!(contents(&database) == before, "{task:?}");
        }
    }
}

#[tokio::test]
async fn a_start_waits_for_postgres_until_stopped_and_check_does_not() {
    let discord = Discord::new().await;
    let database = Database::sqlite();
    let down = [("DATABASE_URL", "postgres://nim:secret@127.0.0.1:1/nim")];
    let checked = Nimbot::against(&discord, &database, &["check"], &down).exit().await;
    assert!(!checked.ends(1, "check DATABASE_URL").log.contains("waiting"));
    let mut nimbot = Nimbot::against(&discord, &database, &[], &down);
    nimbot.logged("waiting up to").await;
    assert!(!nimbot.stop().await.ends(0, "refused").log.contains("secret"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL installed"]
async fn a_late_postgres_is_waited_for_and_a_wrong_password_is_not() {
    let server = Server::new();
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    let url = server.run("start");
    server.run("stop");
    let mut nimbot = Nimbot::against(&discord, &database, &[], &[("DATABASE_URL", &url)]);
    nimbot.logged("waiting up to").await;
    server.run("start");
    discord.login().await;

    let wrong = url.replace("throwaway", "wrong");
    let ended = Nimbot::against(&discord, &database, &[], &[("DATABASE_URL", &wrong)]).exit().await;
    assert!(!ended.ends(1, "password authentication failed").log.contains("waiting"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL installed"]
async fn channel_binding_admits_only_a_server_with_a_trusted_certificate_for_its_name() {
    let server = Server::new();
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    let untrusted = format!("{}&channel_binding=require&pgbouncer=true", server.run("start"));
    let trusted = format!("{untrusted}&sslrootcert={}/data/server.crt", server.folder.path().display());
    for url in [untrusted, trusted.replace("127.0.0.1", "localhost")] {
        let ended = Nimbot::against(&discord, &database, &[], &[("DATABASE_URL", &url)]).exit().await;
        assert!(!ended.ends(1, "TLS failed").log.contains("waiting"));
    }
    let mistyped = trusted.replace("server.crt", "none.crt");
    Nimbot::against(&discord, &database, &["check"], &[("DATABASE_URL", &mistyped)])
        .exit()
        .await
        .ends(1, "sslrootcert");
    Nimbot::connected(&mut discord, &database, &[("DATABASE_URL", &trusted)]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer installed"]
async fn pgbouncer_works_or_is_named_with_the_remedy() {
    const IGNORE: &str = "ignore_startup_parameters=extra_float_digits";
    let server = Server::new();
    let mut discord = Discord::new().await;
    let database = Database::sqlite();
    let direct = Url::parse(&server.run("start")).unwrap();
    let pool = |settings: &[&str]| {
        let port = free_port();
        let mut url = direct.clone();
        url.set_port(Some(port)).unwrap();
        url.set_query(Some("pgbouncer=true"));
        let mut command = tokio::process::Command::from(server.command("pool"));
        (command.arg(port.to_string()).args(settings).kill_on_drop(true).spawn().unwrap(), String::from(url))
    };
    for (settings, remedy) in [
        (&["pool_mode=session"][..], "ignore_startup_parameters"),
        (&["pool_mode=transaction", IGNORE], "session mode"),
        (&["pool_mode=transaction", "server_round_robin=1", IGNORE], "session mode"),
    ] {
        let (_pooler, url) = pool(settings);
        let ended = Nimbot::against(&discord, &database, &[], &[("DATABASE_URL", &url)]).exit().await;
        ended.ends(1, "PgBouncer").ends(1, remedy);
    }
    let (_pooler, url) = pool(&["pool_mode=session", IGNORE]);
    let _nimbot = Nimbot::connected(&mut discord, &database, &[("DATABASE_URL", &url)]).await;
    discord.ask(Interaction::start()).await;
    discord.ask(Interaction::draw(2)).await.says("leaving 19");
}
