"""A Nostr relay on loopback, with its usual limits, at the port that is given. It ends when its input does."""

import asyncio
import sys

from nostr_sdk import LocalRelayBuilder


async def main() -> None:
    relay = LocalRelayBuilder().addr("127.0.0.1").port(int(sys.argv[1])).build()
    await relay.run()
    print("listening", flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
