//! The addresses of relays, as people write them.

/// More would only slow a phone down.
pub(crate) const MOST_RELAYS: usize = 8;
const MOST_ADDRESS_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadList {
    NoAddress(String),
    TooMany,
}

/// A bare host is taken to be secure, and a web address for its socket's.
fn read_one(word: &str) -> Option<String> {
    let (scheme, rest) = word.split_once("://").unwrap_or(("", word));
    let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "wss" | "https" => "wss",
        "ws" | "http" => "ws",
        "" if host.contains('.') => "wss",
        _ => return None,
    };
    let is_host = host.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '[')
        && host.chars().all(|sign| sign.is_ascii_alphanumeric() || ".-:[]".contains(sign))
        && !host.ends_with(':');
    let is_path = path.chars().all(|sign| sign.is_ascii_graphic() && !"#\"'<>".contains(sign));
    let address = format!("{scheme}://{}{}", host.to_ascii_lowercase(), path.trim_end_matches('/'));
    (is_host && is_path && address.len() <= MOST_ADDRESS_BYTES).then_some(address)
}

/// Addresses are divided by lines, spaces or commas, and `#` starts a comment.
pub(crate) fn read_list(text: &str) -> Result<Vec<String>, BadList> {
    let mut addresses = Vec::new();
    for line in text.split(['\n', '\r']) {
        let line = line.split('#').next().unwrap_or_default();
        for word in line.split(|sign: char| sign.is_whitespace() || ",;".contains(sign)) {
            let word = word.trim_matches(|sign| "\u{feff}\"'<>".contains(sign));
            if word.is_empty() {
                continue;
            }
            let address = read_one(word).ok_or_else(|| BadList::NoAddress(word.into()))?;
            if !addresses.contains(&address) {
                addresses.push(address);
            }
            if addresses.len() > MOST_RELAYS {
                return Err(BadList::TooMany);
            }
        }
    }
    Ok(addresses)
}

/// The shortest text that reads as `address`.
pub(crate) fn shortened(address: &str) -> &str {
    address.strip_prefix("wss://").filter(|bare| read_one(bare).is_some()).unwrap_or(address)
}
