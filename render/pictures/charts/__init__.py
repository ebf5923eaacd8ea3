"""Charts of simulated games. They are for hosts and card designers, and only in English."""

from render.pictures.charts.report import draw_report

__all__ = ["draw_report"]
