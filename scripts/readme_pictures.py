"""`make pictures`: draw the READMEs' pictures from a game between computer players."""

from pathlib import Path

from engine import Game, apply, builtin_cards, new_game, view
from engine.players import Level, choose
from render.pictures import draw_board, draw_final, draw_hand
from render.text.words import Words

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
NAMES = {"en": ["Astrid", "Bahram", "Sigrid"], "fa": ["آزاده", "بهرام", "Sigrid"]}
SHOWN_AT = 0.8  # of the way through the game


def play() -> list[Game]:
    positions = [new_game(builtin_cards("saga"), 3, b"readme")]
    while not (game := positions[-1]).over:
        positions.append(apply(game, choose(view(game, game.to_move), Level.NORMAL)))
    return positions


def main() -> None:
    positions = play()
    middle = positions[int(len(positions) * SHOWN_AT)]
    able = [game for game in positions if game.players[0].vikings and game.players[0].gold]
    holding = max(able, key=lambda game: (min(3, len(set(game.players[0].hand))), game.round))
    FOLDER.mkdir(exist_ok=True)
    pictures = {
        "board-en": draw_board(view(middle), NAMES["en"], Words("en")),
        "board-fa": draw_board(view(middle), NAMES["fa"], Words("fa")),
        "hand-en": draw_hand(view(holding, 0), NAMES["en"][0], Words("en")),
        "final-en": draw_final(view(positions[-1]), NAMES["en"], Words("en")),
    }
    for name, picture in pictures.items():
        (FOLDER / f"{name}.{picture.extension}").write_bytes(picture.data)


if __name__ == "__main__":
    main()
