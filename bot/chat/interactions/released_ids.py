"""The ids that version 1.0 posted, `nar:verb:table:arguments…`, as today's.

Its menus and forms gave what was chosen or typed as a last argument. Its move numbers serve as
versions, because a table's log is as long as its history until a move is taken back.
"""

from collections.abc import Sequence

from bot.chat.screens.controls import PREFIX

_WITHOUT_A_TABLE = ("dismiss", "forget", "settings", "tutorial", "tutorial-leave", "easy-game")


def translate(custom_id: str, chosen: Sequence[str]) -> str:
    return ":".join([PREFIX, *_parts([*custom_id.split(":")[1:], *chosen])])


def _parts(old: list[str]) -> list[str]:
    match old:
        case [verb, _] if verb in _WITHOUT_A_TABLE:
            return [verb]
        case ["choose", table, _]:
            return ["panel", table]
        case ["pick", table, number, kind, _, key]:
            return ["pick", table, number, kind, key]
        case ["move", table, number, kind, key, target]:
            return ["move", table, number, f"{kind}.{key}.{target}", "1"]
        case ["propose", table, proposal]:
            return ["propose", table, *proposal.split("/")]
        case ["step", table, _, step]:
            return ["step", table, step]
        case ["set", _, scope, field, value]:
            return ["set", scope, field, value]
        case ["tutor", _, step, kind, key]:
            return ["tutor", step, f"{kind}.{key}."]
        case ["tutor", *_]:
            return ["tutorial"]
    return old
