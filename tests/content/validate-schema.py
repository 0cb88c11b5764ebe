"""validate-schema.py SOURCE: tries the JSON Schema with a validator that is not ours."""

import json
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

WRONG = [
    {"version": 2},
    {"foods": {"a": {"ponts": 1}}},
    {"foods": {"a": {"count": 1}}},
    {"foods": {"A B": {}}},
    {"difficulties": {"a": {"speed": {"moves_per_second": 61}}}},
    {"difficulties": {"a": {"board": {"edges": "warp"}}}},
    {"challenges": {"a": {"board": {"map": ["..?"]}}}},
    {"achievements": {"a": {"when": {"any": [{"won": 1}]}}}},
    {"themes": {"a": {"unlock": {"any": [{"scor": 1}]}}}},
]


def read_loosely(text: str) -> object:
    """Reads JSON that may have trailing commas, and comments on lines of their own."""
    return json.loads(re.sub(r",(\s*[}\]])", r"\1", re.sub(r"(?m)^\s*//.*", "", text)))


def list_right(source: Path) -> Iterator[tuple[Path, object]]:
    for path in [*source.glob("data/content/**/*.json"), source / "tests/fuzz/sample.json"]:
        yield path, json.loads(path.read_text("utf-8"))
    starter = source / "data/schema/starter.jsonc"
    yield starter, read_loosely(starter.read_text("utf-8"))
    for page in source / "docs/editing.md", source / "docs/content-reference.md":
        for example in re.findall(r"(?s)```json\n(.*?)```", page.read_text("utf-8")):
            yield page, read_loosely(example)


def main() -> int:
    source = Path(sys.argv[1])
    schema = json.loads((source / "data/schema/content.schema.json").read_text("utf-8"))
    validator = import_module("jsonschema").Draft7Validator(schema)  # it has no type stubs
    validator.check_schema(schema)

    faults = [
        f"{path}: {list(error.path)}: {error.message}"
        for path, content in list_right(source)
        for error in validator.iter_errors(content)
    ]
    faults += [f"accepted: {content}" for content in WRONG if validator.is_valid(content)]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
