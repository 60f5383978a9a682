# The tests and the bundled program on real Windows and macOS, for whoever hosts this repository on GitHub.
# It has been checked with actionlint, but has never been run.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      PALACE_INTERFACE: 127.0.0.1
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # some tests run earlier releases, taken from the history
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Build the program
        run: python run.py bundle
      - name: Play a game with it
        run: dist/palace solo --auto --games 1 --pace 0 --plain </dev/null
      - name: Pack it, since an upload would lose its permission to run
        run: tar --create --gzip --file palace.tar.gz --directory dist .
      - uses: actions/upload-artifact@v7
        with:
          name: palace-${{ matrix.os }}
          path: palace.tar.gz
      - name: Run the tests
        # With CI set, the tests that need Linux and root would fail rather than skip.
        run: env -u CI python run.py test
