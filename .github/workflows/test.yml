name: Test
on: [push, pull_request]
permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size=1g # to reap the tests' children, and for Chromium
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: ./test

  windows:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup windows
      - run: cmake --preset windows && cmake --build --preset windows && ctest --preset windows

  engine:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: cmake --preset engine && cmake --build --preset engine && ctest --preset engine
