"""A position as a notebook shows it: what a spectator sees, with no script."""

from kaido.core.game import Game, definition_of, engine_of, prompt_of
from kaido.core.markup import add_table, as_html, card


def html_of(game: Game) -> str:
    definition = definition_of(game)
    root = card(f"{definition.title}. {prompt_of(game)}")
    if definition.picture is not None:
        definition.picture(game, root)
    rows = [[label, *points] for label, points in engine_of(game).breakdown() if any(points)]
    names = [f"{seat + 1}: {name}" for seat, name in enumerate(game.players)]
    add_table(root, ["", *names], [*rows, ["Total", *game.scores()]])
    return as_html(root)
