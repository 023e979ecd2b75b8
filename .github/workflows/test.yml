name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -q -n auto --dist worksteal
      # A failed test on one system should not hide whether its download builds.
      - if: ${{ !cancelled() }}
        run: python .ci/package
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: bubble-travel-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
