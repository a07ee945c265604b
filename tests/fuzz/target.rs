//! The fuzz target. `READER` says which reader it feeds.
#![no_main]

static READER: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| std::env::var("READER").unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fourfall::fuzzing::check(&READER, bytes));
