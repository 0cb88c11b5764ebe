#!/usr/bin/env python3
"""extract-content.py SOURCE_ROOT: prints the shipped content's strings as a gettext template.

Their context is "content", which is where sp_translate_content() looks them up.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

NOUNS = {
    "achievements": "an achievement",
    "arenas": "an arena for versus",
    "categories": "a category of challenges",
    "challenges": "a challenge",
    "choices": "a choice in Custom Game",
    "custom_game": "a control of Custom Game",
    "difficulties": "a difficulty",
    "foods": "a food",
    "snake_colors": "a color for the snake",
    "snake_patterns": "a pattern for the snake",
    "themes": "a theme",
    "worlds": "a world of the Path",
}
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


@dataclass
class Message:
    comments: set[str] = field(default_factory=set)
    files: set[str] = field(default_factory=set)


def find_in_entry(section: str, entry: dict[str, object]) -> Iterator[tuple[str, str]]:
    """Yields each text of an entry, with a comment for its translator."""
    name, description, category = map(entry.get, ("name", "description", "category"))
    if isinstance(name, str):
        yield name, f"The name of {NOUNS[section]}."
    if isinstance(description, str):
        yield description, f"Describes “{name}”, {NOUNS[section]}."
    for key in ("story", "ending"):
        if isinstance(text := entry.get(key), str):
            yield text, f"The {key} of “{name}”, {NOUNS[section]}."
    # A challenge's category is an id, but an achievement's is its heading.
    if isinstance(category, str) and section == "achievements":
        yield category, "A heading over achievements."
    yield from find_in_sections(entry)


def find_in_sections(parent: dict[str, object]) -> Iterator[tuple[str, str]]:
    """The parent is a file, or rules that have foods of their own."""
    for section, entries in parent.items():
        if section in NOUNS and isinstance(entries, dict):
            for entry in entries.values():
                if isinstance(entry, dict):
                    yield from find_in_entry(section, entry)


def collect(root: Path) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for path in sorted((root / "data" / "content").rglob("*.json")):
        for text, comment in find_in_sections(json.loads(path.read_bytes())):
            message = messages.setdefault(text, Message())
            message.comments.add(comment)
            message.files.add(path.relative_to(root).as_posix())
    messages.pop("", None)
    return messages


def format_message(text: str, message: Message) -> str:
    lines = [f"#. {comment}" for comment in sorted(message.comments)]
    lines += [f"#: {file}" for file in sorted(message.files)]
    lines += ['msgctxt "content"', f"msgid {json.dumps(text, ensure_ascii=False)}", 'msgstr ""']
    return "\n".join(lines) + "\n"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    messages = [format_message(*each) for each in collect(Path(sys.argv[1])).items()]
    sys.stdout.buffer.write("\n".join([HEADER, *messages]).encode())


if __name__ == "__main__":
    main()
