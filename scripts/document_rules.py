"""Write docs/building/lint-rules.md from the rules and their examples."""

from pathlib import Path

import yaml

from looplab.lint._rules import TOPICS

ROOT = Path(__file__).resolve().parent.parent
HEAD = """\
# The linter's rules

Made from the rules by `python scripts/document_rules.py`. The examples show only the part of a
definition that matters, and `takes` stands for the schema's properties.
[The linter](lint.md) says how to run it.
"""


def page() -> str:
    examples = yaml.safe_load((ROOT / "tests/lint_examples.yaml").read_text("utf-8"))
    parts = [HEAD]
    for topic, rules in TOPICS.items():
        parts.append(f"## {topic}\n")
        for rule in rules:
            parts.append(f"### {rule.id}\n\n*{rule.severity.label}.* {rule.why}\n")
            parts.append(f"**Fix:** {rule.fix}\n")
            if "copies" not in (example := examples[rule.id])["bad"]:
                lines = [f"{side}: {format_example(example, side)}" for side in ("bad", "good")]
                parts.append("```yaml\n" + "\n".join(lines) + "\n```\n")
    return "\n".join(parts)


def format_example(example: dict, side: str) -> str:
    value = example.get("with", {}) | example[side] if "with" in example else example[side]
    return yaml.safe_dump(value, default_flow_style=True, sort_keys=False, width=999).strip()


if __name__ == "__main__":
    (ROOT / "docs/building/lint-rules.md").write_text(page(), "utf-8")
