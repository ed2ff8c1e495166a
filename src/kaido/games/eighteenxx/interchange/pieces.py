"""Which copy of each certificate, train and tile is where.

kaido's rules never tell two copies apart, but the site's files name them, and only the copy says
who sells a share or a train. Each method is told of a move that the engine has accepted.
"""

from typing import Final, final

from kaido.games.eighteenxx.moves import BANK
from kaido.games.eighteenxx.privates import player_owning
from kaido.games.eighteenxx.state import NO_SEAT, Corporation, State
from kaido.games.eighteenxx.title import PRESIDENTS_SHARES, SHARES, Charter, Train
from kaido.games.eighteenxx.track.atlas import Hex
from kaido.games.eighteenxx.track.tiles import Tile

PRESIDENTS: Final = 0


@final
class Certificates:
    """One corporation's, by number. Every holder keeps them in order of arrival."""

    def __init__(self, state: State, charter: Charter) -> None:
        is_given = any(state.presidency_given_by(p) is charter for p in state.title.privates)
        self._size: Final = PRESIDENTS_SHARES if is_given else state.title.president_shares
        self.ipo: Final[list[int]] = list(range(1, SHARES - self._size + 1))
        self.market: Final[list[int]] = []
        self.hands: Final[list[list[int]]] = [[] for _ in state.players]
        self._president = NO_SEAT
        self._removed = 0

    def shares_in(self, numbers: list[int]) -> int:
        return len(numbers) + (self._size - 1 if PRESIDENTS in numbers else 0)

    def started(self, corporation: Corporation) -> None:
        self._president = corporation.president
        self.hands[self._president].append(PRESIDENTS)
        self._follow(corporation)

    def taken(self, seat: int, number: int, corporation: Corporation | None) -> None:
        """From the IPO or the market. Without a par price there is no corporation yet."""
        source = self.ipo if number in self.ipo else self.market
        source.remove(number)
        if corporation is not None and corporation.removed > self._removed:
            self._removed += 1
            if not self.market:
                return  # it was the one that left the game
            self.market.pop()
        self.hands[seat].append(number)
        if corporation is not None:
            self._follow(corporation)

    def for_sale(self, seat: int, shares: int) -> list[int]:
        """Those that make up a sale: the president's goes last, if only part of it."""
        ordinary = [number for number in self.hands[seat] if number != PRESIDENTS]
        return ordinary[:shares] if shares <= len(ordinary) else [*ordinary, PRESIDENTS]

    def sold(self, seat: int, numbers: list[int], shares: int, corporation: Corporation) -> None:
        hand = self.hands[seat]
        for number in numbers:
            hand.remove(number)
            self.market.append(number)
        whole = PRESIDENTS in numbers
        self._swap(self.market if whole else self.hands[self._president], corporation.president)
        for _ in range(self.shares_in(numbers) - shares):
            hand.append(self.market.pop(0))

    def _follow(self, corporation: Corporation) -> None:
        self._swap(self.hands[self._president], corporation.president)
        if self.ipo and not corporation.ipo:
            self.market.extend(self.ipo)
            self.ipo.clear()

    def _swap(self, holder: list[int], president: int) -> None:
        if president != self._president:
            hand = self.hands[president]
            holder.remove(PRESIDENTS)
            holder.extend(hand[: self._size])
            del hand[: self._size]
            hand.append(PRESIDENTS)
            self._president = president


@final
class TileCopy:
    def __init__(self, tile: Tile, copy: int, rotation: int) -> None:
        self.tile: Final = tile
        self.copy: Final = copy
        self.rotation: Final = rotation  # as the file gave it


@final
class Pieces:
    def __init__(self, state: State) -> None:
        self._state: Final = state
        self._certificates: Final[dict[str, Certificates]] = {}
        self._gifts = [private for private in state.title.privates if private.gives_share]
        self.tiles: Final[dict[str, TileCopy]] = {}  # by the id of the hex
        self._times_laid: Final[dict[str, int]] = {}
        # By kind, then by copy: POOL or a corporation's id. Rusted trains are not removed.
        self._owners: Final[list[dict[int, str]]] = [{} for _ in state.title.trains]

    def certificates(self, id: str) -> Certificates:
        held = self._certificates.get(id)
        if held is None:
            held = Certificates(self._state, self._state.title.charter_named[id])
            self._certificates[id] = held
        return held

    def note_gifts(self) -> None:
        """After any move: the shares that came with a private, which have no action."""
        for private in self._gifts:
            owner, id = player_owning(self._state, private), private.gives_share
            if owner is not None and id is not None:
                held = self.certificates(id)
                held.taken(owner.seat, held.ipo[0], self._state.corporation(id))
                self._gifts = [other for other in self._gifts if other is not private]

    def next_from_bank(self, train: Train) -> int:
        return train.count - self._state.bank_trains[train.index]

    def owner_of(self, train: Train, copy: int) -> str | None:
        """BANK for the copy that the bank sells next, POOL, or a corporation's id."""
        if copy == self.next_from_bank(train):
            return BANK
        return self._owners[train.index].get(copy)

    def copies_of(self, train: Train, owner: str) -> list[int]:
        if owner == BANK:
            return [self.next_from_bank(train)]
        return [copy for copy, name in self._owners[train.index].items() if name == owner]

    def train_moved(self, train: Train, copy: int, owner: str) -> None:
        owners = self._owners[train.index]
        owners.pop(copy, None)  # so that each owner's stay in order of arrival
        owners[copy] = owner

    def tile_count(self, tile: Tile) -> int:
        """An unlimited tile has one more copy each time that any is laid."""
        return self._times_laid.get(tile.name, 0) + 1 if tile.count is None else tile.count

    def hex_with(self, tile: Tile, copy: int) -> str | None:
        for hex, laid in self.tiles.items():
            if laid.tile is tile and laid.copy == copy:
                return hex
        return None

    def tile_laid(self, hex: Hex, tile: Tile, copy: int, rotation: int) -> None:
        self.tiles[hex.id] = TileCopy(tile, copy, rotation)
        self._times_laid[tile.name] = self._times_laid.get(tile.name, 0) + 1
