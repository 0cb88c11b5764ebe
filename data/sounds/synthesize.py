#!/usr/bin/env python3
"""Synthesises the game's sounds: synthesize.py FILE.wav…, where each file's name chooses one.
With --list, it prints the names of all the files.

Each is a few struck notes, mostly of C major's pentatonic scale, so that sounds that overlap agree,
and some have a breath of noise.
"""

import math
import random
import struct
import sys
import wave
from dataclasses import dataclass
from pathlib import Path

RATE = 44100
ATTACK_SECONDS = 0.004

# A timbre is its partials: a multiple of the pitch, and a strength. Higher ones die sooner.
Timbre = tuple[tuple[float, float], ...]
WOOD: Timbre = ((1, 1.0), (2, 0.12), (4, 0.10))
BELL: Timbre = ((1, 1.0), (2, 0.30), (3, 0.10), (4.2, 0.06))
REED: Timbre = ((1, 1.0), (1.04, 0.55), (2, 0.35), (3, 0.30), (5, 0.10))
IRON: Timbre = ((1, 1.0), (2.76, 0.55), (5.4, 0.25))
GLASS: Timbre = ((1, 1.0), (2.32, 0.25))
PURE: Timbre = ((1, 1.0),)
# No partials: a band of noise about the pitch.
NOISE: Timbre = ()


@dataclass(frozen=True)
class Note:
    start: float  # seconds
    length: float
    pitch: float  # MIDI: 60 is middle C
    timbre: Timbre
    slide: float = 0  # semitones away from its pitch at which it starts
    strength: float = 1
    swell: float = 0  # the share of its length over which it comes in, if it is not struck


@dataclass(frozen=True)
class Sound:
    peak_db: float
    notes: tuple[Note, ...]


def arpeggio(pitches: list[int], step: float, ring: float, timbre: Timbre) -> tuple[Note, ...]:
    """Notes one after another, of which the last rings longest."""
    last = len(pitches) - 1
    return tuple(
        Note(i * step, ring if i == last else ring * 0.6, pitch, timbre)
        for i, pitch in enumerate(pitches)
    )


def hiss(start: float, length: float, pitch: float, slide: float = 0, swell: float = 0) -> Note:
    return Note(start, length, pitch, NOISE, slide, 1, swell)


def thud(start: float, pitch: float) -> tuple[Note, ...]:
    """Something heavy comes to rest."""
    return (Note(start, 0.16, pitch, WOOD, 10), Note(start, 0.07, pitch + 24, NOISE, 6, 0.6))


def rattle(pitches: list[int], step: float) -> tuple[Note, ...]:
    return arpeggio(pitches, step, 0.07, NOISE)


def mix(peak_db: float, *parts: Note | tuple[Note, ...]) -> Sound:
    groups = (part if isinstance(part, tuple) else (part,) for part in parts)
    return Sound(peak_db, sum(groups, ()))


# The more often one is heard, the shorter and quieter it is.
SOUNDS = {
    "eat": Sound(-18, (Note(0, 0.11, 79, WOOD, slide=-7),)),
    "bonus": Sound(-16, arpeggio([79, 84, 88], 0.055, 0.26, BELL)),
    "hazard": Sound(-15, (Note(0, 0.14, 58, REED, slide=3), Note(0.09, 0.2, 52, REED, slide=3))),
    "win": Sound(-13, arpeggio([72, 76, 79, 84], 0.1, 0.65, BELL) + (Note(0.3, 0.65, 60, WOOD),)),
    "loss": Sound(-14, (Note(0, 0.16, 43, WOOD, 14),) + arpeggio([64, 60, 57], 0.15, 0.5, WOOD)),
    "unlock": Sound(-15, arpeggio([79, 86, 84, 91], 0.075, 0.55, BELL)),
    # The rest have the names that mechanics announce. First, the tiles.
    "key-taken": mix(-18, arpeggio([91, 96, 100], 0.035, 0.18, IRON)),
    "plate-pressed": mix(-20, arpeggio([67, 60], 0.04, 0.09, WOOD), hiss(0, 0.02, 96)),
    "plate-released": mix(-23, arpeggio([60, 67], 0.04, 0.09, WOOD)),
    "door-opened": mix(-18, hiss(0, 0.2, 74, -14, 0.3), Note(0.14, 0.2, 72, WOOD, -5)),
    "door-closed": mix(-18, hiss(0, 0.12, 62, 12, 0.4), thud(0.1, 50)),
    "crate-pushed": mix(-22, hiss(0, 0.13, 62, -4, 0.25), Note(0, 0.06, 52, WOOD)),
    "ice-entered": mix(-26, hiss(0, 0.15, 108, -7, 0.3), Note(0, 0.1, 100, GLASS, 0, 0.4)),
    "arrow-entered": mix(-22, Note(0, 0.11, 88, PURE, -12, swell=0.2)),
    "gate-entered": mix(-22, arpeggio([76, 72], 0.035, 0.07, IRON)),
    "crumble-cracked": mix(-24, rattle([98, 91], 0.03)),
    "crumble-fell": mix(-21, rattle([84, 79, 72, 65], 0.045)),
    "spikes-rose": mix(-27, hiss(0, 0.05, 105, -9), Note(0.02, 0.07, 93, IRON, 0, 0.5)),
    "mine-lit": mix(-18, hiss(0, 0.28, 106, 0, 0.1), arpeggio([93, 93], 0.12, 0.08, PURE)),
    "mine-exploded": mix(-14, hiss(0, 0.5, 48, 30), Note(0, 0.35, 38, WOOD, 14)),
    "wall-rose": mix(-26, hiss(0, 0.08, 55, -8, 0.4), Note(0.04, 0.06, 57, WOOD)),
    "wall-crumbled": mix(-20, rattle([74, 81, 69, 76, 64, 60], 0.045)),
    # Twists. Most come with a meal, so they start once its note has been heard.
    "blender": mix(-17, hiss(0, 0.3, 86, -20, 0.5), arpeggio([67, 72, 76, 81], 0.07, 0.3, REED)),
    "rubble": mix(-17, thud(0.1, 45), hiss(0.19, 0.06, 76), hiss(0.26, 0.05, 81)),
    "statues": mix(-20, hiss(0.07, 0.28, 50, 9, 0.3), Note(0.1, 0.3, 48, IRON)),
    "mines": mix(-21, Note(0.09, 0.08, 55, IRON), Note(0.18, 0.05, 86, PURE)),
    "arrows": mix(-28, Note(0, 0.045, 84, WOOD, -3)),
    "gates": mix(-20, Note(0.09, 0.1, 62, IRON, -7), Note(0.16, 0.18, 69, IRON)),
    "frost": mix(-21, arpeggio([103, 100, 105, 96, 108], 0.05, 0.25, GLASS)),
    "closing-in": mix(-15, arpeggio([57, 52, 57, 52], 0.13, 0.24, REED)),
    "in-order": mix(-21, arpeggio([72, 74, 76, 79, 81], 0.05, 0.14, WOOD)),
    "deliveries": mix(-21, thud(0.09, 55), thud(0.18, 57)),
    "delivered": mix(-17, rattle([86, 79], 0.03), Note(0.07, 0.24, 84, BELL, -12)),
    "wormholes": mix(-18, Note(0, 0.14, 55, PURE, 26), Note(0.1, 0.22, 86, GLASS, -26, swell=0.2)),
    "locks": mix(-22, hiss(0.1, 0.03, 93), Note(0.14, 0.1, 64, IRON)),
    "unlocked": mix(-19, hiss(0.08, 0.03, 93), Note(0.12, 0.24, 81, IRON, -5)),
    "shields": mix(-22, Note(0.09, 0.24, 74, IRON), Note(0.09, 0.2, 74.4, IRON)),
    "dizzy": mix(-16, *(Note(0.09 * i, 0.18, 79 - 2 * i, GLASS, 7 * (-1) ** i) for i in range(5))),
    "wings": mix(-24, *(hiss(0.08 + 0.07 * i, 0.06, 74 + 3 * i, -6, 0.4) for i in range(3))),
    "magnet": mix(-26, Note(0, 0.1, 64, REED, -7, swell=0.5)),
    "two-headed": mix(-19, Note(0.06, 0.12, 64, WOOD, 12), Note(0.16, 0.16, 76, WOOD, -12)),
    "beads": mix(-23, arpeggio([93, 88, 96], 0.028, 0.05, WOOD)),
    "mirror": mix(-21, Note(0.05, 0.16, 91, GLASS, 7, swell=0.7)),
    "shadow": mix(-21, Note(0.05, 0.3, 57, PURE, 7, swell=0.4), hiss(0.05, 0.3, 69, 12, 0.5)),
    "lantern": mix(-24, hiss(0.05, 0.24, 67, -12, 0.25), Note(0.1, 0.25, 76, PURE, 0, 0.5, 0.3)),
    "hunger": mix(-16, *(Note(0.07 * i, 0.14, 50 - i, REED, (-1) ** i * 4) for i in range(4))),
    "peaceful": mix(-22, Note(0, 0.3, 67, PURE, swell=0.1), Note(0.04, 0.3, 72, PURE, swell=0.1)),
    # Gravity.
    "dropped": mix(-26, Note(0.05, 0.16, 69, PURE, 14, swell=0.3)),
    "landed": mix(-19, thud(0, 48)),
    "carried": mix(-20, Note(0, 0.2, 84, GLASS, -19, swell=0.3)),
    "snake-left": mix(-17, arpeggio([76, 81, 88], 0.06, 0.26, GLASS)),
    "crate-sank": mix(-19, Note(0, 0.12, 67, PURE, -14), hiss(0.02, 0.22, 91, -8)),
    "splashed": mix(-15, Note(0, 0.16, 60, PURE, -16), hiss(0, 0.45, 93, -16, 0.08)),
    # With no clock: a move that is refused, and a change of snake.
    "bumped": mix(-22, Note(0, 0.08, 50, WOOD, 4)),
    "chose": mix(-22, arpeggio([76, 81], 0.04, 0.08, PURE)),
}


def add_note(samples: list[float], note: Note) -> None:
    noise = random.Random(int(note.pitch))
    attack = max(ATTACK_SECONDS, note.swell * note.length)
    first = int(note.start * RATE)
    phase = low = band = 0.0
    for i in range(int(note.length * RATE)):
        seconds = i / RATE
        along = seconds / note.length
        pitch = note.pitch + note.slide * math.exp(-8 * along)
        step = math.tau * 440 * math.pow(2, (pitch - 69) / 12) / RATE
        phase += step
        level = 0.0
        for multiple, strength in note.timbre:
            level += strength * math.exp(-(2 + multiple) * along) * math.sin(phase * multiple)
        if note.timbre == NOISE:
            # A state-variable filter, made about as loud at any pitch.
            low += step * band
            band += step * (2 * noise.random() - 1 - low - 0.7 * band)
            level = band * math.exp(-2 * along) / math.sqrt(step)
        # It starts and ends at nothing, or it would click.
        samples[first + i] += note.strength * min(seconds / attack, 1) * (1 - along) * level


def render(sound: Sound) -> bytes:
    samples = [0.0] * math.ceil(max(note.start + note.length for note in sound.notes) * RATE)
    for note in sound.notes:
        add_note(samples, note)
    gain = 32767 * math.pow(10, sound.peak_db / 20) / max(max(samples), -min(samples))
    return struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))


def main() -> None:
    if sys.argv[1:] == ["--list"]:
        print(*(f"{name}.wav" for name in SOUNDS))
        return
    for path in sys.argv[1:]:
        with wave.open(path, "wb") as output:
            output.setnchannels(1)
            output.setsampwidth(2)
            output.setframerate(RATE)
            output.writeframes(render(SOUNDS[Path(path).stem]))


if __name__ == "__main__":
    main()
