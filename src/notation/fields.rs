//! `key=value` fields joined by `&`.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{Cause, Error, Excerpt, Expected, check_length};

/// Chat programs end a link at most punctuation, so nearly all of it is escaped.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Values are kept escaped, so that a comma within an item differs from one between items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    /// A first field without a key is `pos`.
    pub fn parse(text: &str) -> Result<Fields, Error> {
        check_length(text)?;
        let mut fields = Fields::default();
        for (index, field) in text.split('&').map(str::trim).enumerate() {
            if let Some((key, value)) = field.split_once('=') {
                fields.0.push((key.trim().to_ascii_lowercase(), value.trim().into()));
            } else if index == 0 && !field.is_empty() {
                fields.0.push(("pos".into(), field.into()));
            }
        }
        Ok(fields)
    }

    fn escaped(&self, key: &str) -> Result<Option<&str>, Error> {
        let mut values = self.0.iter().filter(|(name, _)| name == key).map(|(_, value)| value.as_str());
        match values.next() {
            Some(first) if values.any(|other| other != first) => {
                Err(Cause::Repeated { key: key.into() }.into())
            }
            first => Ok(first),
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    pub fn text(&self, key: &str) -> Result<Option<String>, Error> {
        Ok(self.escaped(key)?.map(unescape))
    }

    /// The value as `convert` reads it; a value that it cannot read is refused by name.
    pub fn read<T>(
        &self,
        key: &'static str,
        expected: Expected,
        convert: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.text(key)? else { return Ok(None) };
        match convert(&value.to_ascii_lowercase()) {
            Some(read) => Ok(Some(read)),
            None => Err(Cause::UnknownValue { key, value: Excerpt::of(&value), expected }.into()),
        }
    }

    /// The value, if it is there and is a number.
    pub fn number<T: TryFrom<u64>>(&self, key: &str) -> Option<T> {
        self.escaped(key).ok()??.parse::<u64>().ok()?.try_into().ok()
    }

    pub fn add(&mut self, key: &str, value: impl ToString) {
        self.add_all(key, [value]);
    }

    /// Adds one value, in which commas divide the items.
    pub fn add_all<T: ToString>(&mut self, key: &str, items: impl IntoIterator<Item = T>) {
        let escape = |item: T| utf8_percent_encode(&item.to_string(), ESCAPED).to_string();
        let items: Vec<String> = items.into_iter().map(escape).collect();
        self.0.push((key.into(), items.join(",")));
    }
    /// The items of a value, which commas divide.
    pub fn list(&self, key: &str) -> Result<Vec<String>, Error> {
        Ok(self.escaped(key)?.map_or(Vec::new(), |value| value.split(',').map(unescape).collect()))
    }

    /// The value as a frozen key or a number. `None` if it is missing or is none.
    pub fn get<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.text(key).ok()??.parse().ok()
    }

    /// The items of a value that are frozen keys or numbers.
    pub fn get_all<T: std::str::FromStr>(&self, key: &str) -> Vec<T> {
        self.list(key).unwrap_or_default().iter().filter_map(|item| item.parse().ok()).collect()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.number(key) == Some(1_u8)
    }

    /// Adds `key=1`, or nothing.
    pub fn add_flag(&mut self, key: &str, is_on: bool) {
        if is_on {
            self.add(key, 1);
        }
    }

    /// Adds a number, unless it is 0.
    pub fn add_count(&mut self, key: &str, count: u64) {
        if count > 0 {
            self.add(key, count);
        }
    }

    pub fn without(&self, keys: &[&str]) -> Fields {
        Fields(self.0.iter().filter(|(name, _)| !keys.contains(&name.as_str())).cloned().collect())
    }

    pub fn append(&mut self, more: Fields) {
        self.0.extend(more.0);
    }
}

pub(crate) fn unescape(value: &str) -> String {
    percent_decode_str(value).decode_utf8_lossy().into_owned()
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Vec<String> = self.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
        f.write_str(&fields.join("&"))
    }
}
