//! Reads the `piles` and `takes` options as people type them, and never guesses.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::tidy;
use crate::model::Refusal;

/// Sizes too large to hold come back as the largest, for the variant's limits to refuse.
pub fn parse(option: &'static str, text: &str) -> Result<Vec<u16>, Refusal> {
    let text = tidy(text).to_lowercase().replace("and", ",").replace(is_a_dash, "-");
    let words: Vec<&str> = text.split(is_a_separator).filter(|word| !word.is_empty()).collect();
    // A hyphen separates when it stands between numbers, as in `3-4` or `3 - 4`. Otherwise it may be a minus.
    let mut sizes = Vec::new();
    for run in words.split(|&word| word == "-") {
        if run.is_empty() {
            return Err(Refusal::UnreadableNumbers(option));
        }
        for digits in run.iter().flat_map(|word| word.split('-')) {
            sizes.push(size(option, digits, sizes.is_empty())?);
        }
    }
    // `1,500` or `1'500` may be one number, past the limit.
    let parts = || text.split([',', '\'', '’', '٬']).map(|part| part.trim_matches(is_a_separator));
    let is_written_as_one =
        parts().count() == 2 && !text.contains(char::is_whitespace) && parts().all(|part| words.contains(&part));
    if matches!(sizes[..], [1..=9, 100..=999]) && is_written_as_one {
        return Err(Refusal::AmbiguousNumbers(option));
    }
    Ok(sizes)
}

fn is_a_dash(c: char) -> bool {
    c == '−' || c.general_category() == GeneralCategory::DashPunctuation
}

/// Any script's spaces and punctuation separate numbers, except marks that can be part of a number or of a sum.
fn is_a_separator(c: char) -> bool {
    let is_punctuation = c.general_category_group() == GeneralCategoryGroup::Punctuation;
    c.is_whitespace() || ['|', '+'].contains(&c) || is_punctuation && !['-', '.', '٫', '*', '%'].contains(&c)
}

fn size(option: &'static str, digits: &str, is_first: bool) -> Result<u16, Refusal> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::UnreadableNumbers(option));
    }
    if !is_first && digits.len() == 3 && digits.starts_with('0') {
        return Err(Refusal::AmbiguousNumbers(option));
    }
    Ok(digits.parse().unwrap_or(u16::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Vec<u16>, Refusal> {
        super::parse("piles", text)
    }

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
            "3・4・5",
            "3･4･5",
            "「3」「4」「5」",
            "3፣4፣5",
            "३। ४। ५",
            "3‑4‑5",
            "«3 4 5»",
            "[3, 4, 5]",
            "3, 4 AND 5",
            "\u{feff}3\t4\u{a0}5\r\n",
            "３，４、５",
            "03 04 05",
            "\u{200f}٣،٤،٥",
            "۳؛ ۴؛ ۵",
            "३ ४ ५",
            "๓,๔,๕",
            "𝟛 𝟜 𝟝",
        ] {
            assert_eq!(parse(text), Ok(vec![3, 4, 5]), "{text:?}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["-5", "- 5", "2.5", "3 -4", "3--4", "3-", "3x5", "lots", "", " , ", "1e3", "½", "٢٫٥", "²"] {
            assert_eq!(parse(text), Err(Refusal::UnreadableNumbers("piles")), "{text:?}");
        }
        for text in ["1,000", "1 000", "1,005", "1,500", "1'500", "[1,500]"] {
            assert_eq!(parse(text), Err(Refusal::AmbiguousNumbers("piles")), "{text:?}");
        }
        assert_eq!([parse("1, 500"), parse("1 500")], [Ok(vec![1, 500]), Ok(vec![1, 500])]);
    }
}
