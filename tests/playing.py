"""Seeded random games. As a script, plays and checks many of them:  python tests/playing.py 200"""

import sys

import checker
from checker.files.writing import write_record
from checker.packs.library import built_in, game_ids
from checker.proving.random_games import random_game, record_of
from checker.workers import on_every_core

GAMES = game_ids()


def checked(job):
    """The number of moves in a random game, once its file has checked as legal, to the last turn and its close."""
    game, seed = job
    referee, moments = random_game(built_in(game), seed)
    calendar = referee.manifest.calendar
    stored = checker.parse(write_record(record_of(referee, [moment.play for moment in moments])))
    report = stored.check()
    assert (report.verdict, report.pending, stored.turn) == ("legal", (), calendar.show(calendar.last)), job
    assert len(report.results) == sum(moment.play.move is not None for moment in moments), job
    return len(report.results)


if __name__ == "__main__":
    for game in sys.argv[2:] or GAMES:
        moves = list(on_every_core(checked, [(game, seed) for seed in range(int(sys.argv[1]))]))
        print(f"{game}: {len(moves)} games of {min(moves)} to {max(moves)} moves, {sum(moves):,} in all, are legal")
