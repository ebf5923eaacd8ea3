from enum import StrEnum


class Level(StrEnum):
    RANDOM = "random"  # for measuring the others
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
