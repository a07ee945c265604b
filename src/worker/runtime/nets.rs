//! Downloads the networks of a game when that is first thought about.

use std::cell::{Cell, RefCell};

use wasm_bindgen_futures::spawn_local;

use super::fetch::download;
use crate::ai::{Host, exact};
use crate::game::Rules;
use crate::net::Family;

/// After this a thought begins without them, rather than keep the player waiting.
const WAITING_MILLIS: f64 = 3000.0;

thread_local! {
    static COMING: RefCell<Vec<Family>> = const { RefCell::new(Vec::new()) };
    static HAS_ARRIVED: Cell<bool> = const { Cell::new(false) };
}

async fn fetch(family: Family) {
    if download(&family.path()).await.is_some_and(|bytes| family.supply(&bytes)) {
        HAS_ARRIVED.set(true);
    }
    COMING.with_borrow_mut(|coming| coming.retain(|other| *other != family));
}

/// Waits a little for what these rules need. Says whether any network has arrived since it was last called.
pub(super) async fn gather(rules: &Rules, host: &impl Host) -> bool {
    let mut asked = Vec::new();
    for family in exact::families(rules) {
        if !family.is_there() && !COMING.with_borrow(|coming| coming.contains(&family)) {
            COMING.with_borrow_mut(|coming| coming.push(family));
            asked.push(family);
            spawn_local(fetch(family));
        }
    }
    let deadline = host.now() + WAITING_MILLIS;
    while COMING.with_borrow(|coming| coming.iter().any(|family| asked.contains(family))) {
        if host.now() > deadline || host.breathe().await.is_err() {
            break;
        }
    }
    HAS_ARRIVED.take()
}
