name: casus

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install casus
        env:
          CASUS_GIT_URL: ${{ vars.CASUS_GIT_URL }}
        run: pip install "git+${CASUS_GIT_URL:?Set the repository variable CASUS_GIT_URL}"
      - run: casus lint house-rules --format github
      - run: casus test house-rules --format github
      - run: casus prove house-rules --format github
      # Exit 3 is a move that depends on a fact for the table to settle.
      - run: casus check --all games --rules house-rules --format github || [ $? -eq 3 ]
