# The hooks use the pinned tools in .venv, so they agree with CI.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy and the import layers
        entry: make lint
        language: system
        pass_filenames: false
        types_or: [python, jupyter, toml]
      - id: drift
        name: release/ matches source/
        entry: .venv/bin/python -m pytest -q tests/course/test_notebooks.py -k release
        language: system
        pass_filenames: false
        files: ^(source|release)/
