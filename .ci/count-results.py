#!/usr/bin/env python3
"""Prints how many test cases passed and how many failed in one of Meson's testlog.json files."""

import json
import re
import sys

PASSED_CASE = re.compile(r"^ok\b(?!.*# SKIP)", re.MULTILINE | re.IGNORECASE)
FAILED_CASE = re.compile(r"^not ok\b", re.MULTILINE)


def count(result: str, output: str) -> tuple[int, int]:
    """A program that reports no cases is one case, and so is a crash between cases."""
    passed = len(PASSED_CASE.findall(output))
    if result == "SKIP":
        return 0, 0
    if result in ("OK", "EXPECTEDFAIL"):
        return max(passed, 1), 0
    return passed, max(len(FAILED_CASE.findall(output)), 1)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as log:
        counts = [count(test["result"], test.get("stdout", "")) for test in map(json.loads, log)]
    print(sum(passed for passed, _ in counts), sum(failed for _, failed in counts))


if __name__ == "__main__":
    main()
