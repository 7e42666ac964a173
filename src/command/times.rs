//! Reads a time of day and a time zone as people type them, and never guesses.

use jiff::civil::Time;
use unicode_normalization::UnicodeNormalization;

use super::tidy;
use crate::model::Zone;

/// Zones under these names are called after a city.
const REGIONS: [&str; 9] =
    ["Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];
/// These are the last parts of zones' names, but no cities.
const COMPASS_POINTS: [&str; 3] = ["north", "south", "west"];

/// Reads `20:00`, `20.00`, `20h`, `2030` or `8:30 PM`. A bare `8` could be morning or evening.
pub fn time_of_day(text: &str) -> Option<Time> {
    let text = tidy(text).to_lowercase().replace(char::is_whitespace, "");
    let (numbers, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let number = |digits: &str| digits.parse::<i8>().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
    let (hour, minute) = match numbers.split_once([':', '.', 'h', '時', '点', '시']) {
        Some((hour, minute)) if minute.len() == 2 => (number(hour)?, Some(number(minute)?)),
        None if numbers.len() == 4 => (number(numbers.get(..2)?)?, Some(number(numbers.get(2..)?)?)),
        _ => (number(numbers)?, None),
    };
    let hour = match (suffix.replace('.', "").as_str(), hour) {
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        ("", 1..=12) if minute.is_none() => return None,
        ("" | "h" | "uhr" | "時" | "点" | "시" | "分" | "분", _) => hour,
        _ => return None,
    };
    Time::new(hour, minute.unwrap_or(0), 0, 0).ok()
}

/// Reads an IANA name, its city, or an offset such as `UTC+2`. An abbreviation such as `IST` can mean several zones,
/// and `Etc/GMT+2` means the opposite of what it seems to.
pub fn zone(text: &str) -> Option<Zone> {
    let text = plain(text);
    if let Some(offset) = ["utc", "gmt", "etc/utc"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        return Zone::named(&format!("UTC{}", offset_in_full(offset)?));
    }
    let is_meant = |name: &str| {
        let (region, city) =
            name.split_once('/').zip(name.rsplit('/').next()).map_or(("", name), |((region, _), city)| (region, city));
        let is_a_word = city.contains(char::is_lowercase) && !city.contains(char::is_numeric) && name != "Factory";
        let is_a_city = REGIONS.contains(&region) && !COMPASS_POINTS.contains(&text.as_str());
        is_a_word && (plain(name) == text || is_a_city && plain(city) == text)
    };
    let mut names: Vec<String> = jiff::tz::db().available().map(|name| name.as_str().to_owned()).collect();
    names.retain(|name| is_meant(name));
    let mut zones = names.iter().filter_map(|name| Zone::named(name));
    zones.next().filter(|first| zones.all(|other| other.offsets() == first.offsets()))
}

/// Drops case, accents, spaces and underscores.
fn plain(text: &str) -> String {
    let letters = tidy(text).to_lowercase().replace(['−', '–'], "-");
    letters
        .nfd()
        .filter(|&c| !c.is_whitespace() && c != '_' && !unicode_normalization::char::is_combining_mark(c))
        .collect()
}

/// Turns `+2` into `+02:00`.
fn offset_in_full(text: &str) -> Option<String> {
    let Some(numbers) = text.strip_prefix(['+', '-']) else { return text.is_empty().then(String::new) };
    let digits = numbers.replacen(':', "", 1);
    let (hours, minutes) = match digits.len() {
        1 | 2 if digits == numbers => (digits.as_str(), "00"),
        length @ (3 | 4) => digits.split_at_checked(length - 2)?,
        _ => return None,
    };
    let is_real = hours.parse::<u8>().is_ok_and(|hours| hours <= 14) && ["00", "30", "45"].contains(&minutes);
    is_real.then(|| format!("{}{hours:0>2}:{minutes}", &text[..1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("20:00", "20:00"),
            ("8pm", "20:00"),
            (" 8:30 P.M. ", "20:30"),
            ("20.00", "20:00"),
            ("20h", "20:00"),
            ("20h15", "20:15"),
            ("20", "20:00"),
            ("2030", "20:30"),
            ("9:05", "09:05"),
            ("12am", "00:00"),
            ("12pm", "12:00"),
            ("２０：００", "20:00"),
            ("20 Uhr", "20:00"),
            ("20時30分", "20:30"),
        ] {
            assert_eq!(time_of_day(typed), meant.parse().ok(), "{typed}");
        }
        for typed in
            ["", "8", "soon", "25:00", "24:00", "13pm", "0am", "20:5", "20:60", "-5:00", "20:+5", "8-9pm", "2é0"]
        {
            assert_eq!(time_of_day(typed), None, "{typed}");
        }
    }

    #[test]
    fn zones_are_read_by_name_city_or_offset_and_never_by_abbreviation() {
        for (typed, meant) in [
            ("berlin", "Europe/Berlin"),
            (" EUROPE/LONDON", "Europe/London"),
            ("New York", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("US/Eastern", "US/Eastern"),
            ("japan", "Japan"),
            ("utc", "UTC"),
            ("GMT+2", "UTC+02:00"),
            ("UTC −3:30", "UTC-03:30"),
            ("utc+0545", "UTC+05:45"),
        ] {
            assert_eq!(zone(typed).as_ref().map(Zone::name), Some(meant), "{typed}");
        }
        assert!(zone("Istanbul").is_some() && zone("Buenos Aires").is_some());
        for typed in [
            "",
            "EST",
            "IST",
            "CET",
            "WEST",
            "ACT",
            "EST5EDT",
            "Etc/GMT+2",
            "Central",
            "Atlantis",
            "UTC+15",
            "UTC+5.5",
            "UTC++2",
            "+2",
        ] {
            assert_eq!(zone(typed), None, "{typed}");
        }
    }
}
