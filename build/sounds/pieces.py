"""The music, as notes: one loop for each game, named by the game's id.

A line is written in eighths, with `|` between bars: a note or a chord joined by `+` starts there, `-` holds
it and `.` is a rest. An accompaniment is a pattern of the same kind whose words count the notes of each bar's
chord, from 0 for the bass.
"""

from typing import NamedTuple

from build.sounds import band
from build.sounds.synth import Instrument


class Part(NamedTuple):
    instrument: Instrument
    gain: float
    line: str


class Piece(NamedTuple):
    tempo: int  # quarter notes a minute
    parts: tuple[Part, ...]
    swing: float = 0.0  # how late every second eighth note is, as a share of its length


def _backing(chords: str, pattern: str) -> str:
    """Write an accompaniment by repeating the bars of `pattern`, with one chord for each bar."""
    figures = pattern.split("|")
    return "|".join(
        "".join(chord.split()[int(sign)] if sign.isdigit() else sign for sign in figures[bar % len(figures)])
        for bar, chord in enumerate(chords.split("|"))
    )


def _solitaire() -> Piece:
    """A slow waltz for a music box, in C: a question, its answer, a turn to the minor, and home."""
    chords = """
        C3 G3 C4 E4  | B2 G3 B3 D4  | A2 A3 C4 E4  | G2 G3 B3 E4  |
        F2 A3 C4 F4  | E2 G3 C4 E4  | D3 A3 C4 F4  | G2 G3 B3 D4  |
        C3 G3 C4 E4  | B2 G3 B3 D4  | A2 A3 C4 E4  | G2 Bb3 C4 E4 |
        F2 A3 C4 F4  | G2 G3 B3 F4  | C3 G3 C4 E4  | B2 G#3 D4 E4 |
        A2 A3 C4 E4  | E3 G3 B3 E4  | F3 A3 C4 E4  | E3 G3 C4 E4  |
        D3 A3 C4 F4  | F2 Ab3 C4 D4 | G2 G3 C4 E4  | G2 G3 B3 F4
    """
    melody = """
        E5 - - - G5 -   | D5 - - - G5 -   | C5 - - D5 E5 -  | B4 - - - . .    |
        A4 - C5 - F5 -  | E5 - - D5 C5 -  | F5 - - E5 D5 C5 | D5 - - - . .    |
        E5 - - - G5 -   | D5 - - - G5 -   | C5 - - D5 E5 -  | G5 - - - Bb5 -  |
        A5 - - G5 F5 -  | D5 - - E5 D5 -  | C5 - - - - -    | . . B4 - D5 -   |
        C5 - E5 - A5 -  | G5 - - - E5 -   | A5 - - B5 C6 -  | G5 - - - E5 -   |
        F5 - - G5 A5 -  | Ab5 - - - F5 -  | E5 - - - C5 -   | D5 - - - . .
    """
    return Piece(72, (
        Part(band.music_box, 1.0, melody),
        Part(band.harp, 0.44, _backing(chords, ". 1 2 3 2 1 | . 1 2 - 3 -")),
        Part(band.bass, 0.5, _backing(chords, "0 - - - - -")),
        Part(band.strings, 0.14, _backing(chords, "1+2+3 - - - - -")),
    ))  # fmt: skip


def _video() -> Piece:
    """A lounge trio in C, with a lazy swing: vibraphone, electric piano, a walking bass and brushes."""
    chords = """
        C3 E3 B3 D4  | A2 G3 B3 C4  | D3 F3 C4 E4  | G2 F3 B3 E4  |
        E3 G3 B3 D4  | A2 G3 C#4 E4 | D3 F3 A3 C4  | G2 F3 B3 D4  |
        C3 E3 B3 D4  | C3 E3 Bb3 D4 | F2 E3 A3 C4  | Bb2 F3 Ab3 C4 |
        E3 G3 B3 D4  | A2 G3 C#4 E4 | D3 F#3 C4 E4 | G2 F3 B3 E4  |
        F2 E3 A3 C4  | E2 D3 G3 B3  | D3 F3 A3 C4  | G2 F3 A3 B3
    """
    walk = """
        C3 - - - G2 - B2 -   | A2 - - - E3 - C3 -   | D3 - - - A2 - F2 -   | G2 - - - B2 - D3 -   |
        E3 - - - B2 - Bb2 -  | A2 - - - E3 - C#3 -  | D3 - - - F2 - A2 -   | G2 - - - A2 - B2 -   |
        C3 - E3 - G3 - D3 -  | C3 - Bb2 - G2 - E2 - | F2 - A2 - C3 - A2 -  | Bb2 - C3 - D3 - F3 - |
        E3 - D3 - B2 - G2 -  | A2 - B2 - C#3 - E3 - | D3 - C3 - A2 - F#2 - | G2 - B2 - G2 - E2 -  |
        F2 - - - C3 - F2 -   | E2 - - - B2 - E3 -   | D3 - - - A2 - F2 -   | G2 - - - D3 - B2 -
    """
    melody = """
        . E5 G5 B5 - - G5 -     | E5 - - - - - . .      | . D5 F5 A5 - - F5 E5     | D5 - - - - - . .     |
        . B4 D5 G5 - - E5 -     | C#5 - E5 G5 - - F5 E5 | F5 - - A4 C5 - E5 -      | D5 - - - - - . .     |
        . E5 G5 B5 - - G5 -     | Bb5 - - - A5 - G5 -   | A5 - - E5 - - C5 -       | Ab5 - - - G5 - F5 -  |
        G5 - - D5 - - B4 -      | C#5 - E5 A5 - - G5 -  | F#5 - - - E5 - D5 -      | F5 - E5 D5 - - . .   |
        . A4 C5 E5 - - - -      | . G4 B4 D5 - - - -    | . F4 A4 C5 - - E5 -      | D5 - - - - - . .
    """
    return Piece(84, (
        Part(band.vibraphone, 1.0, melody),
        Part(band.electric_piano, 0.55, _backing(chords, "1+2+3 - - 1+2+3 - - . . | . 1+2+3 - - - - . .")),
        Part(band.bass, 0.75, walk),
        Part(band.brush, 0.36, _backing(chords, ". . 3 - . . 3 2")),
    ), swing=0.3)  # fmt: skip


def _attack() -> Piece:
    """A steady run in A minor: a marimba in threes against the beat, under a long-breathed flute."""
    chords = """
        A2 A3 C4 E4  | A2 A3 C4 E4  | F2 A3 C4 E4  | F2 F3 A3 C4  |
        C3 G3 C4 E4  | C3 G3 C4 E4  | G2 G3 C4 D4  | G2 G3 B3 D4  |
        A2 A3 C4 E4  | G2 A3 C4 E4  | F2 A3 C4 F4  | E2 G3 C4 E4  |
        D3 A3 D4 F4  | D3 A3 C4 F4  | E3 A3 B3 E4  | E3 G#3 B3 E4 |
        F3 A3 C4 F4  | G3 B3 D4 G4  | E3 B3 E4 G4  | A2 C4 E4 A4  |
        D3 A3 D4 F4  | F2 A3 C4 F4  | G2 G3 B3 D4  | E2 G#3 B3 D4
    """
    melody = """
        . . . . A4 - B4 -      | C5 - - E5 - - - -     | . . . . A4 - C5 -     | F5 - - E5 - - - -     |
        . . . . G5 - E5 -      | C5 - - D5 - - E5 -    | D5 - - - - - C5 -     | B4 - - - - - . .      |
        . . . . A4 - B4 -      | C5 - - E5 - - G5 -    | A5 - - - - - F5 -     | G5 - - E5 - - - -     |
        F5 - - - - - E5 -      | D5 - - C5 - - A4 -    | B4 - - - - - - -      | - - - - . . . .       |
        A5 - - G5 - - F5 -     | G5 - - D5 - - - -     | G5 - - F5 - - E5 -    | E5 - - C5 - - - -     |
        F5 - - E5 - - D5 -     | C5 - - A4 - - C5 -    | D5 - - - - - C5 -     | B4 - - - - - . .
    """
    return Piece(100, (
        Part(band.flute, 0.5, melody),
        Part(band.marimba, 0.8, _backing(chords, "3 1 2 3 1 2 3 2 | 3 1 2 3 1 2 3 1")),
        Part(band.bass, 0.65, _backing(chords, "0 - - 0 - - 0 -")),
        Part(band.strings, 0.12, _backing(chords, "1+2+3 - - - - - - -")),
        Part(band.brush, 0.28, _backing(chords, ". 3 . 2 . 3 . 2")),
    ))  # fmt: skip


def _run() -> Piece:
    """A walking tune in D Dorian: over a harp, the vibraphone climbs phrase by phrase, and comes home."""
    chords = """
        D3 A3 D4 F4  | D3 A3 C4 F4  | G2 G3 B3 D4  | G2 G3 B3 E4  |
        F2 A3 C4 F4  | C3 G3 C4 E4  | D3 A3 D4 F4  | A2 A3 C4 E4  |
        Bb2 F3 Bb3 D4 | C3 G3 C4 E4 | F2 A3 C4 F4  | G2 G3 B3 D4  |
        Bb2 F3 Bb3 D4 | C3 G3 C4 E4 | A2 A3 D4 E4  | A2 A3 C#4 E4 |
        D3 A3 D4 F4  | G2 G3 B3 D4  | Bb2 F3 Bb3 D4 | C3 G3 C4 E4
    """
    melody = """
        D5 - . A4 D5 - E5 -   | F5 - - E5 D5 - . .    | B4 - . G4 B4 - D5 -   | E5 - - - - - . .      |
        F5 - . C5 F5 - G5 -   | G5 - - F5 E5 - C5 -   | D5 - F5 - E5 - D5 -   | A4 - - - - - . .      |
        D5 - - F5 - - Bb5 -   | G5 - - E5 - - C5 -    | F5 - - A5 - - C6 -    | B5 - - - G5 - . .     |
        Bb5 - A5 - F5 - D5 -  | E5 - G5 - C6 - G5 -   | A5 - - - E5 - D5 -    | C#5 - - - E5 - . .    |
        F5 - . D5 A4 - - -    | B4 - . D5 G5 - - -    | F5 - - D5 - - Bb4 -   | C5 - - - E5 - . .
    """
    return Piece(82, (
        Part(band.vibraphone, 0.9, melody),
        Part(band.harp, 0.5, _backing(chords, "1 2 3 2 1 2 3 - | 1 2 3 - 2 3 2 -")),
        Part(band.bass, 0.6, _backing(chords, "0 - - - . 0 0 -")),
        Part(band.strings, 0.13, _backing(chords, "1+2+3 - - - - - - -")),
        Part(band.brush, 0.2, _backing(chords, ". . 3 . . . 3 .")),
    ))  # fmt: skip


PIECES = {"solitaire": _solitaire(), "video": _video(), "attack": _attack(), "run": _run()}
