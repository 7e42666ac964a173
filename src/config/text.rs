//! A setting's text, out of the files and quotes that it arrives in.

use std::path::Path;

const QUOTES: [char; 2] = ['"', '\''];

/// UTF-8, or the UTF-16 that Windows PowerShell writes, with any kind of line end.
pub fn read(path: &Path) -> std::io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The value in a secret file. An error leaves out the path, which may be the secret itself, put there by mistake.
pub fn read_secret(path: &str, name: &str) -> Result<String, String> {
    let text = read(Path::new(path)).map_err(|error| format!("the file that it names cannot be read: {error}"))?;
    match unquote(&text) {
        "" => Err("the file that it names is empty".to_owned()),
        value if value.contains(['\r', '\n']) || value.starts_with(name) => {
            Err("the file that it names must hold the value alone, on one line".to_owned())
        }
        value => Ok(value.to_owned()),
    }
}

/// `docker --env-file` and many hosts' dashboards pass on the quotes that a shell would remove.
pub fn unquote(text: &str) -> &str {
    let text = text.trim();
    QUOTES.iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(text).trim()
}

/// Finds the faults that any kind of setting can have.
pub fn check(value: &str) -> Result<(), &'static str> {
    if value.starts_with(QUOTES) || value.starts_with(['“', '‘']) {
        return Err("remove its quotes, and anything after them");
    }
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err("it has a character that is not UTF-8; save it as UTF-8");
    }
    Ok(())
}
