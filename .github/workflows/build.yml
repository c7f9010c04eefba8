name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          xargs sudo apt-get install -y xvfb <packaging/debian-packages.txt
      - name: Test
        run: python run.py test
      - name: Build and start the app
        env:
          DISPLAY_WRAPPER: ${{ runner.os == 'Linux' && 'xvfb-run' || 'env' }}
        run: |
          python -m pip install --editable ".[freeze]"
          "$DISPLAY_WRAPPER" python packaging/frozen/build.py
      - uses: actions/upload-artifact@v7
        with:
          name: LinkAudit-${{ runner.os }}
          path: dist/LinkAudit-*
          if-no-files-found: error
