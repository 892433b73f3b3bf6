"""A seeded stand-in for the relays and the carrier, with a clock of its own."""

import hashlib
import heapq
from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random

from wk.content import shipped_box
from wk.online.keeping import ticket_for
from wk.online.messages import BUILD
from wk.online.opening import new_table
from wk.online.table import OnlineTable
from wk.storage.store import Store

RELAYS = ("ws://127.0.0.1:1", "ws://127.0.0.1:2")
"""Only names: nothing here opens a socket."""
START = 1_800_000_000.0


def public_key(signing_key):
    return hashlib.sha256(signing_key.encode()).hexdigest()


def signature(key, digest):
    return hashlib.sha512((key + digest).encode()).hexdigest()


@dataclass
class Weather:
    """The chance that each message is lost or repeated. Unequal delays also reorder them."""

    loss: float = 0
    repetition: float = 0
    delay: tuple[float, float] = (0.02, 0.02)


class FakeRelay:
    def __init__(self):
        self.events, self.listeners = [], []
        self.is_up, self.most, self.refusal = True, 2_560, ""

    def restart_empty(self):
        self.events.clear()
        for carrier, address in self.listeners[:]:
            carrier.drop(address)


class Network:
    def __init__(self, seed=0, weather=None, relays=1):
        self.random, self.weather = Random(seed), weather or Weather()
        self.relays = {address: FakeRelay() for address in RELAYS[:relays]}
        self.now, self._due, self._order = START, [], count()
        self.traffic = Counter()

    def later(self, seconds, action):
        heapq.heappush(self._due, (self.now + seconds, next(self._order), action))

    def carry(self, action, *, is_sure=False):
        weather, chance = self.weather, self.random.random
        if is_sure or chance() >= weather.loss:
            for _ in range(1 + (not is_sure and chance() < weather.repetition)):
                self.later(self.random.uniform(*weather.delay), action)

    def run(self, seconds=5, until=lambda: False):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, action = heapq.heappop(self._due)
            action()
            if until():
                return
        self.now = end


class FakeCarrier:
    def __init__(self, network, signing_key):
        self.network, self.key, self.table = network, public_key(signing_key), None
        self.is_online, self._sockets, self._timer = True, {}, None
        self.shelves = []

    def sign(self, digest):
        return signature(self.key, digest)

    def verify(self, key, digest, signed):
        return signed == signature(key, digest)

    def _back(self, address, method, *values, is_sure=False):
        socket = self._sockets.get(address)

        def arrive():
            if self.table and self._sockets.get(address) is socket:
                getattr(self.table, method)(address, *values)

        self.network.carry(arrive, is_sure=is_sure)

    def _hang_up(self, address):
        if self._sockets.pop(address, None):
            self.network.relays[address].listeners.remove((self, address))

    def drop(self, address):
        self._hang_up(address)
        self._back(address, "disconnected", is_sure=True)

    def go_offline(self):
        self.is_online = False
        for address in list(self._sockets):
            self.drop(address)

    def connect(self, address):
        self._hang_up(address)
        self.network.traffic["connections"] += 1
        relay = self.network.relays[address]
        if self.is_online and relay.is_up:
            self._sockets[address] = object()
            relay.listeners.append((self, address))
        self._back(
            address, "connected" if address in self._sockets else "disconnected", is_sure=True
        )

    def publish(self, address, ref, shelf, text):
        relay, socket = self.network.relays[address], self._sockets.get(address)
        self.network.traffic.update(events=1, characters=len(text))

        def arrive():
            if not socket or self._sockets.get(address) is not socket:
                return
            refusal = relay.refusal or "invalid: too large" * (len(text) > relay.most)
            if not refusal:
                relay.events.append((shelf, text))
                for carrier, _ in relay.listeners:
                    carrier._back(address, "heard", text)
            self._back(address, "published", ref, not refusal, refusal)

        self.network.carry(arrive)

    def fetch(self, address, ref, shelf, limit):
        network, socket = self.network, self._sockets.get(address)
        network.traffic["fetches"] += 1
        self.shelves.append(shelf)

        def arrive():
            if not socket or self._sockets.get(address) is not socket:
                return
            found = [text for on, text in network.relays[address].events if on == shelf][-limit:]
            network.traffic["fetched"] += sum(map(len, found))
            for text in reversed(found):
                self._back(address, "heard", text)
            # The end of a fetch comes down the same socket as its events, and so after them.
            network.later(network.weather.delay[1], end)

        def end():
            if self._sockets.get(address) is socket:
                self._back(address, "fetched", ref, True)

        network.carry(arrive)

    def wake(self, seconds):
        self._timer = timer = object()
        self.network.later(
            seconds + 0.001, lambda: self._timer is timer and self.table and self.table.tick()
        )

    def close(self):
        self.table = None
        for address in list(self._sockets):
            self._hang_up(address)


class Disk(dict):
    """A browser's storage."""

    def set(self, key, value):
        self[key] = value
        return True

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Browser:
    """One tab. Two that are given the same `disk` are tabs of one device."""

    def __init__(self, network, disk=None, boxes=lambda refs: shipped_box(), build=BUILD):
        self.network, self.disk = network, Disk() if disk is None else disk
        self.boxes, self.build = boxes, build
        self.table = self.carrier = self.link = None
        self.reports = []
        self.on_report = lambda report: None

    def open(self, game, **settings):
        network = self.network
        random, relays = network.random.randbytes, list(network.relays)
        ticket = new_table(
            Store(self.disk), game, relays, build=self.build, random=random, **settings
        )
        return self.join(ticket.link)

    def join(self, link):
        self.close()
        network, store = self.network, Store(self.disk)
        ticket = ticket_for(store, link, network.random.randbytes)
        self.link, self.carrier = link, FakeCarrier(network, ticket.signing_key)
        self.table = self.carrier.table = OnlineTable(
            ticket,
            self.carrier,
            store,
            self.boxes,
            self._hear,
            build=self.build,
            clock=lambda: network.now,
            random=network.random.randbytes,
        )
        return self.table

    def _hear(self, report):
        self.reports.append(report)
        self.on_report(report)

    def reload(self):
        return self.join(self.link)

    def close(self):
        if self.table:
            self.table.close()
        self.table = None

    def told(self, kind):
        return [one for one in self.reports if isinstance(one, kind)]
