"""Runs one of two relay programs that were written elsewhere, on loopback. scripts/relay installs them."""

import argparse
import asyncio
import json
import signal
import tempfile
from pathlib import Path

LOOPBACK = "127.0.0.1"
# As strict as public relays commonly are.
EVENTS_A_MINUTE = 60


async def run_nostr_sdk(port: int) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=20, notes_per_minute=EVENTS_A_MINUTE)
    relay = LocalRelayBuilder().addr(LOOPBACK).port(port).rate_limit(limit).build()
    await relay.run()
    await asyncio.Event().wait()


def run_nostr_relay(port: int, folder: Path) -> None:
    from nostr_relay.cli import main

    checks = [f"nostr_relay.validators.{name}" for name in ("is_not_too_large", "is_signed", "is_recent")]
    settings = {
        "max_event_size": 65_536,
        "storage": {"sqlalchemy.url": f"sqlite+aiosqlite:///{folder / 'events.sqlite3'}", "validators": checks},
        "gunicorn": {"bind": f"{LOOPBACK}:{port}", "host": LOOPBACK, "loglevel": "warning"},
        "logging": {"version": 1},
    }
    file = folder / "settings.yaml"
    file.write_text(json.dumps(settings))
    main(["--config", str(file), "serve", "--use-uvicorn"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/relay", description="Starts a Nostr relay on this computer.")
    parser.add_argument("port", type=int, nargs="?", default=7447)
    parser.add_argument("program", choices=["nostr-sdk", "nostr-relay"], nargs="?", default="nostr-sdk")
    arguments = parser.parse_args()
    print(f"In Settings, put ws://{LOOPBACK}:{arguments.port} into Relays. Ctrl+C stops the relay.", flush=True)
    if arguments.program == "nostr-sdk":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        asyncio.run(run_nostr_sdk(arguments.port))
    else:
        with tempfile.TemporaryDirectory() as folder:
            run_nostr_relay(arguments.port, Path(folder))


main()
