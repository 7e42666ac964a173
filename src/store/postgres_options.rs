//! Turns the `?options` that providers and other drivers put in a PostgreSQL URL into those that sqlx knows.

use std::borrow::Cow;

use sqlx::postgres::PgSslMode;
use url::Url;

/// sqlx reads these itself.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "application_name", "dbname", "host", "hostaddr", "options", "password", "port", "user",
    "sslcert", "sslkey", "sslrootcert", "ssl-ca", "ssl-cert", "ssl-key", "ssl-root-cert",
];

/// These tune another driver's pool, timers or labels. None decides where data goes or who can read it.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "client_encoding", "connect_timeout", "connection_limit", "fallback_application_name",
    "keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "load_balance_hosts", "pgbouncer",
    "pool_max_conns", "pool_timeout", "socket_timeout", "sslcompression", "sslsni", "statement-cache-capacity",
    "statement_cache_size", "supa", "tcp_user_timeout", "uselibpqcompat",
];

/// Only a name or a path can hold an `@`. In any other option, it is the end of a password that has a raw `?`.
pub fn has_stray_at((name, value): (Cow<str>, Cow<str>)) -> bool {
    name.contains('@') || (value.contains('@') && !KNOWN.contains(&&*name))
}

/// Refuses what it does not know: sqlx would ignore it, and a mistyped `sslmode` would then check no certificate.
pub fn translate(url: &mut Url) -> Result<(), String> {
    let original = url.clone();
    let mut options = url.query_pairs_mut();
    options.clear();
    let mut must_verify = false;
    let mut follows_password = false;
    for (name, value) in original.query_pairs() {
        match (&*name, &*value) {
            // Each asks for proof of the server's identity. sqlx cannot bind channels, so the certificate is that proof.
            ("channel_binding", "require") | ("sslrootcert", "system") | ("ssl", "true") | ("sslaccept", "strict") => {
                must_verify = true;
            }
            ("channel_binding" | "gssencmode", "disable" | "prefer")
            | ("target_session_attrs", "any" | "primary" | "read-write")
            | ("sslnegotiation", "postgres")
            | ("schema", "public") => {}
            ("sslmode", "no-verify") => _ = options.append_pair("sslmode", "require"),
            ("sslmode" | "ssl-mode", mode) if mode.parse::<PgSslMode>().is_ok() => {
                _ = options.append_pair("sslmode", mode);
            }
            ("sslmode" | "ssl-mode", _) => {
                return Err("its sslmode must be disable, allow, prefer, require, verify-ca or verify-full".to_owned());
            }
            (name, value) if KNOWN.contains(&name) => _ = options.append_pair(name, value),
            (name, _) if HARMLESS.contains(&name) => {}
            // Its name could be the rest of the password.
            _ if follows_password => {
                return Err("the ?option after its password is unknown. Write any & in a password as %26".to_owned());
            }
            (name, _) => return Err(unsupported(name)),
        }
        follows_password = name == "password";
    }
    if must_verify {
        // The last sslmode wins.
        options.append_pair("sslmode", "verify-full");
    } else if ignores_its_authority(&original) {
        options.append_pair("sslmode", "verify-ca");
    }
    Ok(())
}

/// Given an authority, psql checks the certificate in every mode that uses TLS. sqlx does so only in the verify modes.
fn ignores_its_authority(url: &Url) -> bool {
    let last =
        |names: &[&str]| url.query_pairs().filter(|(name, _)| names.contains(&&**name)).last().map(|pair| pair.1);
    let mode = last(&["sslmode", "ssl-mode"]).map_or(Ok(PgSslMode::Prefer), |mode| mode.parse());
    last(&["sslrootcert", "ssl-root-cert", "ssl-ca"]).is_some()
        && matches!(mode, Ok(PgSslMode::Allow | PgSslMode::Prefer | PgSslMode::Require))
}

fn unsupported(name: &str) -> String {
    // Where the = was mistyped, a value follows the name.
    let name = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next().unwrap_or_default();
    format!(
        "nimbot cannot honour its option {name:?}; correct or remove it. For TLS there are sslmode, sslrootcert, sslcert and sslkey"
    )
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;

    use crate::store::Location;

    fn translated(options: &str) -> Result<String, String> {
        let Location::Postgres { url, .. } = Location::parse(&format!("postgresql://db/nim?{options}"))? else {
            panic!("not PostgreSQL")
        };
        Ok(url.expose_secret().split_once('?').unwrap().1.to_owned())
    }

    #[test]
    fn a_demand_for_the_servers_identity_verifies_its_certificate() {
        for demand in ["channel_binding=require", "sslrootcert=system", "ssl=true", "sslaccept=strict"] {
            assert_eq!(
                translated(&format!("{demand}&sslmode=require")).unwrap(),
                "sslmode=require&sslmode=verify-full"
            );
        }
    }

    #[test]
    fn an_authority_is_checked_unless_tls_or_checking_is_turned_off() {
        for (options, last_mode) in [
            ("sslmode=require&sslrootcert=a", "verify-ca"),
            ("ssl-ca=a&sslmode=prefer", "verify-ca"),
            ("sslrootcert=a", "verify-ca"),
            ("sslrootcert=a&sslmode=verify-full", "verify-full"),
            ("sslrootcert=a&sslmode=no-verify", "require"),
            ("sslrootcert=a&sslmode=disable", "disable"),
        ] {
            assert_eq!(translated(options).unwrap().rsplit_once("sslmode=").unwrap().1, last_mode, "{options}");
        }
    }

    #[test]
    fn harmless_options_are_dropped_and_known_ones_kept() {
        let options = "pgbouncer=true&user=a@b&connect_timeout=9&password=c%26d&channel_binding=prefer&schema=public";
        assert_eq!(translated(options).unwrap(), "user=a%40b&password=c%26d");
    }

    #[test]
    fn any_other_option_is_named_without_its_value() {
        for (options, named) in [
            ("sslmod=hunter2", "\"sslmod\""),
            ("sslmode=hunter2", "its sslmode"),
            ("schema=hunter2", "\"schema\""),
            ("channel_binding=hunter2", "\"channel_binding\""),
            ("gssencmode=require", "\"gssencmode\""),
            ("password:hunter2", "\"password\""),
            ("password=a&hunter2", "%26"),
            ("hunter2=a@db/nim", "%3F"),
        ] {
            let error = translated(options).unwrap_err();
            assert!(error.contains(named) && !error.contains("hunter2"), "{error}");
        }
    }
}
