name: CI

on:
  pull_request:
  # The release workflow runs this one on every push to main.
  workflow_call:
  schedule:
    - cron: "17 4 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      # .ci/run installs actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
      - name: Give the weekly run a fresh seed
        if: github.event_name == 'schedule'
        run: echo "FC_SEED=$((RANDOM * 32768 + RANDOM))" | tee -a "$GITHUB_ENV"
      - run: .ci/run
        env:
          CHROME_PATH: /usr/bin/google-chrome

  libraries:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm test -- --filter=@games/{core,bowling,fullhouse-dice,pick15,rpsls}
