//! The keys of a game. The invitation's secret gives the key for reading, and that gives the channel.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

const NONCE_BYTES: usize = 12;

pub(crate) type PublicKey = [u8; 32];
pub(crate) type Digest = [u8; 16];

/// Hashes for different purposes have nothing to do with each other.
pub(crate) fn hash(purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
    let mut hasher = Sha256::new_with_prefix("fourfall");
    for part in [purpose.as_bytes()].iter().chain(parts) {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}

pub(crate) fn digest(purpose: &str, parts: &[&[u8]]) -> Digest {
    let whole = hash(purpose, parts);
    std::array::from_fn(|index| whole[index])
}

/// Whoever has it may ask for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(Digest);

/// Whoever has it can watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadKey(Digest);

/// What one device signs with, in one game and its rematches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PrivateKey([u8; 32]);

/// What a game's events are filed under, and encrypted with.
pub(crate) struct Channel {
    pub tag: Digest,
    key: [u8; 32],
}

#[derive(Clone)]
pub(crate) struct Signer(SigningKey);

/// Makes keys from a seed that the system has chosen at random.
pub(crate) struct KeyMaker {
    seed: [u8; 32],
    made: u64,
}

impl KeyMaker {
    pub fn new(seed: [u8; 32]) -> KeyMaker {
        KeyMaker { seed, made: 0 }
    }

    fn next(&mut self) -> [u8; 32] {
        self.made += 1;
        hash("key", &[&self.seed, &self.made.to_le_bytes()])
    }

    pub fn secret(&mut self) -> Secret {
        Secret(digest("secret", &[&self.next()]))
    }

    pub fn signer(&mut self) -> Signer {
        loop {
            if let Some(signer) = Signer::new(PrivateKey(self.next())) {
                return signer;
            }
        }
    }
}

impl Secret {
    pub fn read_key(self) -> ReadKey {
        ReadKey(digest("read", &[&self.0]))
    }

    /// It is of no use to another key, so a watcher cannot take a seat with it.
    pub fn proof_for(self, author: PublicKey) -> Digest {
        digest("proof", &[&self.0, &author])
    }
}

impl ReadKey {
    pub fn of_rematch(self) -> ReadKey {
        ReadKey(digest("rematch", &[&self.0]))
    }

    /// People who differ about the host or the `terms` never meet.
    pub fn channel(self, host: PublicKey, terms: &str) -> Channel {
        let parts = [&self.0[..], &host, terms.as_bytes()];
        Channel { tag: digest("tag", &parts), key: hash("cipher", &parts) }
    }
}

impl Channel {
    /// The nonce comes from the text, so no two texts share one, whichever devices wrote them.
    pub fn encrypt(&self, author: PublicKey, text: &[u8]) -> Vec<u8> {
        let nonce = &hash("nonce", &[&self.key, &author, text])[..NONCE_BYTES];
        let sealed = self.cipher().encrypt(nonce.into(), Payload { msg: text, aad: &author });
        [nonce, &sealed.unwrap_or_default()].concat()
    }

    pub fn decrypt(&self, author: PublicKey, content: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = content.split_at_checked(NONCE_BYTES)?;
        self.cipher().decrypt(nonce.into(), Payload { msg: sealed, aad: &author }).ok()
    }

    fn cipher(&self) -> ChaCha20Poly1305 {
        ChaCha20Poly1305::new(&self.key.into())
    }
}

impl Signer {
    pub fn new(key: PrivateKey) -> Option<Signer> {
        SigningKey::from_bytes(&key.0).ok().map(Signer)
    }

    pub fn private_key(&self) -> PrivateKey {
        PrivateKey(self.0.to_bytes().into())
    }

    pub fn public_key(&self) -> PublicKey {
        self.0.verifying_key().to_bytes().into()
    }

    pub fn sign(&self, id: &[u8; 32]) -> Vec<u8> {
        self.0.sign_raw(id, &[0; 32]).map(|signature| signature.to_bytes().to_vec()).unwrap_or_default()
    }
}

pub(crate) fn is_signed_by(author: PublicKey, id: &[u8; 32], signature: &[u8]) -> bool {
    // The crate's reader would panic on a short one.
    if signature.len() != Signature::BYTE_SIZE {
        return false;
    }
    match (VerifyingKey::from_bytes(&author), Signature::try_from(signature)) {
        (Ok(key), Ok(signature)) => key.verify_raw(id, &signature).is_ok(),
        _ => false,
    }
}
