name: casus

on: [push, pull_request]

permissions:
  contents: read

env:
  # The clone URL of Casus Belli, then @ and a tag, so that the rules do not change in mid-game.
  # It stands here because a pull request from a fork is given no repository variables.
  CASUS_GIT_URL: https://example.org/casus-belli.git@v3.0.0

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "git+$CASUS_GIT_URL"
      - run: sh check-games "$BEFORE" --format github
        env:
          BEFORE: ${{ github.event.pull_request.base.sha || github.event.before }}
      - run: casus prove house-rules --format github
        if: hashFiles('house-rules/pack.yaml') != ''
