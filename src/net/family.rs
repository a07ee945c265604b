//! Which networks there are, and where their weights come from.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::Net;
use super::inputs::{ROWS, ROWS_WITHOUT_POPS};

static NETS: [OnceLock<Arc<Net>>; Family::VARIANTS.len()] = [const { OnceLock::new() }; _];

#[cfg(test)]
thread_local! {
    /// The networks that a test does without, as the page may have to.
    pub(crate) static MISSING: std::cell::Cell<&'static [Family]> = const { std::cell::Cell::new(&[]) };
}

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
        if has_pops {
            Family::Popout
        } else if length <= 4 {
            Family::Four
        } else {
            Family::Five
        }
    }

    pub fn for_order(length: u32) -> Family {
        if length <= 4 { Family::OrderFour } else { Family::OrderFive }
    }

    pub(super) fn rows(self) -> usize {
        if self == Family::Popout { ROWS } else { ROWS_WITHOUT_POPS }
    }

    /// Whether the standard game uses it.
    pub fn is_usual(self) -> bool {
        matches!(self, Family::Four | Family::OrderFour)
    }

    /// `None` on the page, which downloads its networks.
    pub fn built_in_file(self) -> Option<&'static [u8]> {
        match self {
            _ if cfg!(target_arch = "wasm32") => None,
            Family::Four => Some(include_bytes!("../../www/nets/four.net")),
            Family::OrderFour => Some(include_bytes!("../../www/nets/order-four.net")),
            Family::Five => Some(include_bytes!("../../www/nets/five.net")),
            Family::Popout => Some(include_bytes!("../../www/nets/popout.net")),
            Family::OrderFive => Some(include_bytes!("../../www/nets/order-five.net")),
        }
    }

    /// Until it has been supplied, that of the standard game stands in, if that is there.
    pub fn net(self) -> Option<Arc<Net>> {
        let stand_in = match self {
            Family::Four | Family::Five | Family::Popout => Family::Four,
            Family::OrderFour | Family::OrderFive => Family::OrderFour,
        };
        self.own_net().or_else(|| stand_in.own_net()).cloned()
    }

    fn own_net(self) -> Option<&'static Arc<Net>> {
        #[cfg(test)]
        if MISSING.get().contains(&self) {
            return None;
        }
        let net = &NETS[self as usize];
        match self.built_in_file() {
            Some(file) => {
                Some(net.get_or_init(|| Arc::new(Net::from_bytes(self, file).expect("it is whole"))))
            }
            None => net.get(),
        }
    }

    /// Its file, among those of the site.
    pub fn path(self) -> String {
        format!("nets/{self}.net")
    }

    pub fn is_there(self) -> bool {
        self.own_net().is_some()
    }

    /// Takes its download, and says whether that is a network, and new. An engine takes it up when it next forgets.
    pub fn supply(self, file: &[u8]) -> bool {
        Net::from_bytes(self, file).is_some_and(|net| NETS[self as usize].set(Arc::new(net)).is_ok())
    }
}
