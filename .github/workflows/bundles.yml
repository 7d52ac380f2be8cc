name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library at least as new as its builder's.
          - { os: ubuntu-24.04, program: conquest }
          - { os: windows-latest, program: conquest.exe }
          - { os: macos-latest, program: Conquest Sandbox.app/Contents/MacOS/conquest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: python -m bundle
      - name: Run what was built
        run: python start.py pytest tests/bundle/test_program.py
        env:
          CONQUEST_PROGRAM: dist/Conquest Sandbox/${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: conquest-sandbox-${{ runner.os }}
          path: dist/conquest-sandbox-*
          if-no-files-found: error
