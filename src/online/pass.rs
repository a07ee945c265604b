//! The keys in an invitation, or in a link for watching.

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};

use super::keys::{PublicKey, ReadKey, Secret};
use super::packed::{self, Unreadable};
use crate::game::Player;

const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Access {
    Play(Secret),
    Read(ReadKey),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pass {
    pub access: Access,
    pub host: Player,
    pub host_key: PublicKey,
    /// The start of the channel's tag. A link that has been altered would lead to another, where nobody comes.
    pub check: [u8; 3],
}

impl Access {
    pub fn read_key(self) -> ReadKey {
        match self {
            Access::Play(secret) => secret.read_key(),
            Access::Read(key) => key,
        }
    }

    pub fn secret(self) -> Option<Secret> {
        if let Access::Play(secret) = self { Some(secret) } else { None }
    }
}

impl Pass {
    /// Small letters and digits, which no chat program ends a link at.
    pub fn to_text(self) -> String {
        BASE32_DNSSEC.encode(&packed::write(VERSION, &self))
    }

    pub fn from_text(text: &str) -> Result<Pass, Unreadable> {
        packed::read(VERSION, &BASE32_DNSSEC.decode(text.as_bytes()).unwrap_or_default())
    }
}
