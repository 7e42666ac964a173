//! Each kind of setting, from text. An error says what is wanted.

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::time::Duration;

use secrecy::SecretString;
use tracing_subscriber::filter::Targets;
use url::Url;

type Parsed<T> = Result<T, &'static str>;

const CENTURY: Duration = Duration::from_hours(100 * 365 * 24);
/// Two of these still leave `/nim help` within one message.
const LONGEST_LINK: usize = 200;

fn duration(text: &str) -> Option<Duration> {
    // To humantime a capital M is months, which whoever writes `10M` may not mean.
    let is_ambiguous = text.split(|c: char| !c.is_alphabetic()).any(|unit| unit == "M");
    humantime::parse_duration(&text.to_lowercase()).ok().filter(|_| !is_ambiguous)
}

pub fn limit(text: &str) -> Parsed<Duration> {
    duration(text)
        .filter(|limit| (Duration::from_secs(1)..=CENTURY).contains(limit))
        .ok_or("it must be a duration from one second to 100 years, such as 90s, 10m, 24h or 90d")
}

pub fn pause(text: &str) -> Parsed<Duration> {
    duration(text).filter(|&pause| pause <= Duration::from_millis(100)).ok_or("it must be a duration from 0ms to 100ms")
}

pub fn count(text: &str) -> Parsed<u32> {
    text.parse().ok().filter(|count| (1..=100_000).contains(count)).ok_or("it must be a whole number from 1 to 100000")
}

pub fn shard_ids(text: &str, shard_count: Option<u32>) -> Parsed<RangeInclusive<u32>> {
    let count = shard_count.ok_or("it needs shard_count too, so that every process agrees on it")?;
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let ids = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    ids.filter(|ids| !ids.is_empty() && *ids.end() < count)
        .ok_or("it must be one id or a range, such as 0 or 4-7, below shard_count")
}

pub fn token(text: &str) -> Parsed<SecretString> {
    let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
    if token.contains(['"', '\'']) {
        return Err("a token has no quotes; remove them");
    }
    let is_plain = token.bytes().all(|byte| byte.is_ascii_graphic());
    is_plain
        .then(|| token.into())
        .ok_or("a token has no spaces or special characters; copy it again from the developer portal")
}

pub fn server_id(text: &str) -> Parsed<NonZeroU64> {
    text.parse().map_err(|_| "it must be a server's id: turn on Developer Mode in Discord, then use Copy Server ID")
}

fn web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

pub fn link(text: &str) -> Parsed<String> {
    web_url(text)
        .map(String::from)
        .filter(|url| url.len() <= LONGEST_LINK)
        .ok_or("it must be an https:// link of at most 200 characters")
}

pub fn origin(text: &str) -> Parsed<String> {
    let origin = |url: &Url| url.origin().ascii_serialization();
    web_url(text)
        .filter(|url| url.as_str().trim_end_matches('/') == origin(url))
        .map(|url| origin(&url))
        .ok_or("it must be a scheme, host and port only, such as http://127.0.0.1:3000")
}

pub fn address(text: &str) -> Parsed<SocketAddr> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("it must be an address and a port, such as 127.0.0.1:9100")
}

pub fn log_filter(text: &str) -> Parsed<Targets> {
    text.replace(' ', "")
        .parse()
        .map_err(|_| "it must be a level such as warn, info or debug, or a list such as warn,nimbot=debug")
}
