//! Which networks there are, and where their weights come from.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::Net;
use super::inputs::{ROWS, ROWS_WITHOUT_POPS};

static NETS: [OnceLock<Arc<Net>>; Family::VARIANTS.len()] = [const { OnceLock::new() }; _];

/// What a network is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
pub(crate) enum Family {
    /// Playing with lines of three and four
    Four,
    /// Playing with lines of five and six
    Five,
    /// Playing PopOut
    Popout,
    /// Ordering the solver's moves, with lines of three and four
    OrderFour,
    /// Ordering the solver's moves, with lines of five and six
    OrderFive,
}

impl Family {
    pub fn for_play(length: u32, has_pops: bool) -> Family {
        match length {
            _ if has_pops => Family::Popout,
            ..=4 => Family::Four,
            _ => Family::Five,
        }
    }

    pub fn for_order(length: u32) -> Family {
        if length <= 4 { Family::OrderFour } else { Family::OrderFive }
    }

    pub(super) fn rows(self) -> usize {
        if self == Family::Popout { ROWS } else { ROWS_WITHOUT_POPS }
    }

    /// The worker carries those of the usual game, and downloads the others.
    pub fn is_usual(self) -> bool {
        matches!(self, Family::Four | Family::OrderFour)
    }

    pub fn file(self) -> Option<&'static [u8]> {
        match self {
            _ if cfg!(target_arch = "wasm32") && !self.is_usual() => None,
            Family::Four => Some(include_bytes!("../../www/nets/four.net")),
            Family::OrderFour => Some(include_bytes!("../../www/nets/order-four.net")),
            Family::Five => Some(include_bytes!("../../www/nets/five.net")),
            Family::Popout => Some(include_bytes!("../../www/nets/popout.net")),
            Family::OrderFive => Some(include_bytes!("../../www/nets/order-five.net")),
        }
    }

    /// Until it has been downloaded, that of the usual game stands in. This costs strength, but no proof.
    pub fn net(self) -> Arc<Net> {
        let loaded = &NETS[self as usize];
        if let Some(file) = self.file() {
            loaded.get_or_init(|| Arc::new(Net::from_bytes(self, file).expect("it is whole")));
        }
        match loaded.get() {
            Some(net) => Arc::clone(net),
            None if self == Family::OrderFive => Family::OrderFour.net(),
            None => Family::Four.net(),
        }
    }
}

impl Family {
    /// Its file, among those of the site.
    pub fn path(self) -> String {
        format!("nets/{self}.net")
    }

    pub fn is_there(self) -> bool {
        self.file().is_some() || NETS[self as usize].get().is_some()
    }

    /// Takes its download, and says whether that is a network.
    pub fn supply(self, file: &[u8]) -> bool {
        Net::from_bytes(self, file).is_some_and(|net| NETS[self as usize].set(Arc::new(net)).is_ok())
    }
}
