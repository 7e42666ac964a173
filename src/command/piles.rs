//! Reads the `piles` option as people type it, and never guesses.

use super::tidy;
use crate::model::Refusal;

/// Sizes too large to hold come back as the largest, for the variant's limits to refuse.
pub fn parse(text: &str) -> Result<Vec<u16>, Refusal> {
    let text = tidy(text).to_lowercase().replace("and", ",").replace(['–', '—', '−'], "-");
    let text = text.trim_matches(['[', ']', '(', ')', '{', '}', '"', '\'', '“', '”']);
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || ",;/|+&、·".contains(c)).filter(|word| !word.is_empty()).collect();
    // A hyphen separates when it stands between numbers, as in `3-4` or `3 - 4`. Otherwise it may be a minus.
    let mut sizes = Vec::new();
    for run in words.split(|&word| word == "-") {
        if run.is_empty() {
            return Err(Refusal::UnreadablePiles);
        }
        for digits in run.iter().flat_map(|word| word.split('-')) {
            sizes.push(size(digits, sizes.is_empty())?);
        }
    }
    // `1,500` may be a number past the limit.
    if matches!(sizes[..], [1..=9, 100..=999]) && text.split(',').all(|part| words.contains(&part)) {
        return Err(Refusal::AmbiguousPiles);
    }
    Ok(sizes)
}

fn size(digits: &str, is_first: bool) -> Result<u16, Refusal> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::UnreadablePiles);
    }
    if !is_first && digits.len() == 3 && digits.starts_with('0') {
        return Err(Refusal::AmbiguousPiles);
    }
    Ok(digits.parse().unwrap_or(u16::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_usual_separator_will_do() {
        for text in [
            "3 4 5",
            "3,4,5",
            "3-4-5",
            "3; 4; 5",
            " 3 ,4, 5, ",
            "3 - 4 - 5",
            "3–4–5",
            "3/4/5",
            "[3, 4, 5]",
            "3, 4 AND 5",
            "\u{feff}3\t4\u{a0}5\r\n",
            "３，４、５",
            "03 04 05",
        ] {
            assert_eq!(parse(text), Ok(vec![3, 4, 5]), "{text:?}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["-5", "- 5", "2.5", "3 -4", "3--4", "3-", "3x5", "lots", "", " , ", "1e3", "½"] {
            assert_eq!(parse(text), Err(Refusal::UnreadablePiles), "{text:?}");
        }
        for text in ["1,000", "1 000", "1,005", "1,500"] {
            assert_eq!(parse(text), Err(Refusal::AmbiguousPiles), "{text:?}");
        }
        assert_eq!([parse("1, 500"), parse("1 500")], [Ok(vec![1, 500]), Ok(vec![1, 500])]);
    }
}
