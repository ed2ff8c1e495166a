"""The set-up, and every draw."""

from typing import Final

from kaido.core.chance import Deck
from kaido.core.engine import Setup
from kaido.core.rules import Rule
from kaido.games.yokohama import steps, words
from kaido.games.yokohama.components import (
    ACHIEVEMENTS,
    CANAL,
    CHURCH_SPACES,
    COUNTRIES,
    CUSTOMS_SPACES,
    DATA,
    GROUPS,
    ORDERS,
    ORDERS_DEALT,
    SHOP_SPACES,
    SITES,
    SLOTS,
    TECHNOLOGIES,
    TILE,
    TILES,
    TOKENS,
    TOWNS,
    Amounts,
    Order,
    Site,
    Space,
    Token,
    Town,
)
from kaido.games.yokohama.state import (
    ACHIEVEMENT_DECKS,
    DUMMY,
    EMPTY,
    ORDER_DECK,
    SITE_DECK,
    TECHNOLOGY_DECK,
    TILE_DECK,
    TOKEN_DECK,
    Pieces,
    Player,
    Spaces,
    State,
)
from kaido.games.yokohama.turn.rows import close_port, orders_due
from kaido.games.yokohama.turn.turns import next_turn

NO_DRAW_IS_DUE: Final = Rule("draw.not-due", "No card is drawn while a player is to decide.")
SO_MANY_CARDS: Final = Rule("draw.count", "A draw names exactly as many cards as are due.")
NOT_IN_THE_DECK: Final = Rule(
    "draw.deck", "A draw names only cards that are still in the deck from which it is made."
)
NOT_DEALT: Final = Rule("setup.dealt", "The order that you keep is one of the two dealt to you.")

_START: Final = Amounts(DATA["start"]["goods"])
_START_YEN: Final[list[int]] = DATA["start"]["yen_by_seat"]
_HAND: Final = Pieces(**DATA["start"]["hand"])
_WAREHOUSE: Final = Pieces(**DATA["start"]["warehouse"])


def new_state(setup: Setup) -> State:
    town = TOWNS[len(setup.players)]
    players = [_new_player(seat) for seat in range(len(setup.players))]
    spaces = Spaces(
        [EMPTY] * (len(TILES) * SHOP_SPACES),
        [EMPTY] * len(TILES),
        _new_board(town, CHURCH_SPACES),
        _new_board(town, CUSTOMS_SPACES),
    )
    state = State(setup, town, players, _new_decks(town), spaces)
    state.sites = (None,) * len(TILES)
    state.tokens = (None,) * len(TILES)
    state.ports = [[None] * SLOTS for _ in town.ports]
    state.labs = [[None] * SLOTS for _ in town.labs]
    state.claims = [() for _ in GROUPS]
    state.agents = [country.agents for country in COUNTRIES.values()]
    return state


def _new_player(seat: int) -> Player:
    player = Player(seat, _HAND.copy(), _WAREHOUSE.copy(), [0] * len(TILES))
    player.gain(_START)
    player.yen = _START_YEN[seat]
    return player


def _new_board(town: Town, spaces: list[Space]) -> list[int]:
    return [DUMMY if town.dummy and space.dummy else EMPTY for space in spaces]


def _new_decks(town: Town) -> list[Deck]:
    decks = [
        Deck("orders", list(ORDERS)),
        Deck("technologies", [t.id for t in TECHNOLOGIES.values() for _ in range(t.copies)]),
        Deck("tiles", [tile.id for tile in town.tiles]),
        Deck("sites", list(SITES)),
        Deck("tokens", [token.id for token in TOKENS.values() for _ in range(token.copies)]),
    ]
    for group, letter in enumerate(GROUPS):
        cards = [card.id for card in ACHIEVEMENTS.values() if card.group == group]
        decks.append(Deck(f"achievements-{letter}", cards))
    return decks


def due(state: State) -> tuple[Deck, int]:
    """The deck to draw from now, and how many cards."""
    step, decks = state.step, state.decks
    if step is steps.DRAW_PORT:
        return decks[ORDER_DECK], orders_due(state)
    if step is steps.DRAW_LAB:
        return decks[TECHNOLOGY_DECK], 1 if state.round else SLOTS
    if step is steps.DRAW_HAND:
        return decks[ORDER_DECK], ORDERS_DEALT
    if step is steps.DRAW_ACHIEVEMENT:
        return decks[ACHIEVEMENT_DECKS + len(state.achievements)], 1
    if step is steps.DRAW_TILES:
        return decks[TILE_DECK], len(state.town.tiles)
    return decks[SITE_DECK if step is steps.DRAW_SITES else TOKEN_DECK], len(state.town.areas)


def draw(state: State, cards: list[str]) -> Rule | None:
    """Lay these cards out, or change nothing and say why not."""
    step = state.step
    if step.kind != steps.DRAW:
        return NO_DRAW_IS_DUE
    deck, count = due(state)
    if len(cards) != count:
        return SO_MANY_CARDS
    if not deck.take(cards):
        return NOT_IN_THE_DECK
    deck.cards[deck.top - count : deck.top] = cards  # so that they come again in this order
    state.revelations += 1
    if state.journal is not None:
        words.drew(state, cards)
    if step is steps.DRAW_PORT:
        _fill_port(state, cards)
    elif step is steps.DRAW_LAB:
        _fill_lab(state, cards)
    elif step is steps.DRAW_HAND:
        _deal(state, cards)
    elif step is steps.DRAW_ACHIEVEMENT:
        _show_achievement(state, cards[0])
    elif step is steps.DRAW_TILES:
        _lay_tiles(state, cards)
    elif step is steps.DRAW_SITES:
        _lay_sites(state, cards)
    else:
        _lay_tokens(state, cards)
    return None


def _lay_tiles(state: State, cards: list[str]) -> None:
    layout = [TILE[card] for card in cards]
    neighbours = [0] * len(TILES)
    for tile, places in zip(layout, state.town.adjacent):  # noqa: B905 - `strict` is not compiled
        for place in places:
            neighbours[tile.index] |= layout[place].bit
    state.layout = tuple(layout)
    state.neighbours = tuple(neighbours)
    state.step = steps.DRAW_SITES


def _lay_sites(state: State, cards: list[str]) -> None:
    sites: list[Site | None] = list(state.sites)
    for place, area in enumerate([tile for tile in state.layout if tile is not CANAL]):
        sites[area.index] = SITES[cards[place]]
    state.sites = tuple(sites)
    state.step = steps.DRAW_TOKENS


def _lay_tokens(state: State, cards: list[str]) -> None:
    tokens: list[Token | None] = list(state.tokens)
    for place, area in enumerate([tile for tile in state.layout if tile is not CANAL]):
        tokens[area.index] = TOKENS[cards[place]]
    state.tokens = tuple(tokens)
    state.step = steps.DRAW_ACHIEVEMENT


def _show_achievement(state: State, card: str) -> None:
    state.achievements = (*state.achievements, ACHIEVEMENTS[card])
    if len(state.achievements) == len(GROUPS):
        state.area = state.town.labs[0]
        state.step = steps.DRAW_LAB


def _fill_lab(state: State, cards: list[str]) -> None:
    town, twin = state.town, state.area.twin
    row = state.labs[twin]
    for card in cards:
        row[row.index(None)] = TECHNOLOGIES[card]
    if state.round:
        state.step = steps.TOKEN
    elif twin + 1 < len(town.labs):
        state.area = town.labs[twin + 1]
    else:
        state.area = town.ports[0]
        state.step = steps.DRAW_PORT


def _fill_port(state: State, cards: list[str]) -> None:
    town, twin = state.town, state.area.twin
    row = state.ports[twin]
    for card in cards:
        row[row.index(None)] = ORDERS[card]
    if state.round:
        close_port(state)
    elif twin + 1 < len(town.ports):
        state.area = town.ports[twin + 1]
    else:
        state.step = steps.DRAW_HAND


def _deal(state: State, cards: list[str]) -> None:
    player = state.player
    player.orders = player.dealt = tuple([ORDERS[card] for card in cards])
    state.player = state.players[(player.seat + 1) % len(state.players)]
    if state.player.seat == 0:
        state.step = steps.KEEP
        state.turns += 1


def why_not_keep(player: Player, order: Order) -> Rule | None:
    return None if order in player.dealt else NOT_DEALT


def keep(state: State, order: Order) -> None:
    player = state.player
    player.kept = order
    player.orders = (order,)
    if state.journal is not None:
        words.kept(state, order)
    if player.seat + 1 < len(state.players):
        state.player = state.players[player.seat + 1]
        state.turns += 1
    else:
        next_turn(state)
