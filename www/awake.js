// Keeps the screen on. Where the browser cannot or will not, it goes to sleep as usual.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted) {
    lock ??= navigator.wakeLock?.request().catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
