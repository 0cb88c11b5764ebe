#!/usr/bin/env python3
"""Synthesises the game's sounds: synthesize.py FILE.wav…, where each file's name chooses one.

Each is a few struck notes, mostly of C major's pentatonic scale, so that sounds that overlap agree.
"""

import math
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


@dataclass(frozen=True)
class Note:
    start: float  # seconds
    length: float
    pitch: float  # MIDI: 60 is middle C
    timbre: Timbre
    slide: float = 0  # semitones away from its pitch at which it starts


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


# The more often one is heard, the shorter and quieter it is.
SOUNDS = {
    "eat": Sound(-18, (Note(0, 0.11, 79, WOOD, slide=-7),)),
    "bonus": Sound(-16, arpeggio([79, 84, 88], 0.055, 0.26, BELL)),
    "hazard": Sound(-15, (Note(0, 0.14, 58, REED, slide=3), Note(0.09, 0.2, 52, REED, slide=3))),
    "win": Sound(-13, arpeggio([72, 76, 79, 84], 0.1, 0.65, BELL) + (Note(0.3, 0.65, 60, WOOD),)),
    "loss": Sound(-14, (Note(0, 0.16, 43, WOOD, 14),) + arpeggio([64, 60, 57], 0.15, 0.5, WOOD)),
    "unlock": Sound(-15, arpeggio([79, 86, 84, 91], 0.075, 0.55, BELL)),
}


def add_note(samples: list[float], note: Note) -> None:
    phase = 0.0
    for i in range(int(note.length * RATE)):
        seconds = i / RATE
        along = seconds / note.length
        pitch = note.pitch + note.slide * math.exp(-8 * along)
        phase += math.tau * 440 * math.pow(2, (pitch - 69) / 12) / RATE
        # It starts and ends at nothing, or it would click.
        envelope = min(seconds / ATTACK_SECONDS, 1) * (1 - along)
        samples[int(note.start * RATE) + i] += envelope * sum(
            strength * math.exp(-(2 + multiple) * along) * math.sin(phase * multiple)
            for multiple, strength in note.timbre
        )


def render(sound: Sound) -> bytes:
    samples = [0.0] * math.ceil(max(note.start + note.length for note in sound.notes) * RATE)
    for note in sound.notes:
        add_note(samples, note)
    gain = 32767 * math.pow(10, sound.peak_db / 20) / max(max(samples), -min(samples))
    return struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))


def main() -> None:
    for path in sys.argv[1:]:
        with wave.open(path, "wb") as output:
            output.setnchannels(1)
            output.setsampwidth(2)
            output.setframerate(RATE)
            output.writeframes(render(SOUNDS[Path(path).stem]))


if __name__ == "__main__":
    main()
