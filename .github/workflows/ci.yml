# Written by `package-release workflows` from bootstrap.toml. Change that file, then run the command again.
name: CI

on:
  push:
    branches:
      - "**"
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  seed:
    name: seed on ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: "x86_64-linux"
            runner: "ubuntu-24.04"
            shell: "bash"
            packages: "clang"
    defaults:
      run:
        shell: ${{ matrix.shell }}
        working-directory: "."
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Keep Seedkit's libraries
        uses: actions/cache@v6
        with:
          path: ~/.m2/repository
          key: seedkit-libraries-${{ runner.os }}-${{ hashFiles('.github/workflows/ci.yml', '**/pom.xml') }}
      - name: Choose the cache's folder
        shell: bash
        run: echo "SEEDKIT_CACHE=$RUNNER_TEMP" >>"$GITHUB_ENV"
      # An entry is never rewritten, so each commit saves its own and starts from the latest.
      - name: Keep compiled parts
        uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/seedkit-cache
          key: seedkit-${{ github.job }}-${{ matrix.platform }}-${{ strategy.job-index }}-${{ github.sha }}
          restore-keys: |
            seedkit-${{ github.job }}-${{ matrix.platform }}-${{ strategy.job-index }}-
            seedkit-${{ github.job }}-${{ matrix.platform }}-
      - uses: "./workflows/setup"
        with:
          packages: ${{ matrix.packages }}
      - name: Check the seed
        run: check-seed
      - name: Check that the workflows match the manifest
        run: package-release workflows --check

  test:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: "x86_64-linux"
            runner: "ubuntu-24.04"
            shell: "bash"
            packages: "clang"
            shard: "1/1"
            tier: 2
          - platform: "arm64-linux"
            runner: "ubuntu-24.04-arm"
            shell: "bash"
            packages: "clang"
            shard: "1/1"
            tier: 2
          - platform: "arm64-macos"
            runner: "macos-15"
            shell: "bash"
            packages: ""
            shard: "1/1"
            tier: 2
          - platform: "x86_64-macos"
            runner: "macos-15-intel"
            shell: "bash"
            packages: ""
            shard: "1/1"
            tier: 2
          - platform: "x86_64-windows"
            runner: "windows-2025"
            shell: "msys2 {0}"
            packages: ""
            shard: "1/1"
            tier: 2
    defaults:
      run:
        shell: ${{ matrix.shell }}
        working-directory: "."
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - name: Keep line ends as committed
        if: runner.os == 'Windows'
        shell: bash
        working-directory: .
        run: |
          git config --global core.autocrlf false
          git config --global core.eol lf
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Keep Seedkit's libraries
        uses: actions/cache@v6
        with:
          path: ~/.m2/repository
          key: seedkit-libraries-${{ runner.os }}-${{ hashFiles('.github/workflows/ci.yml', '**/pom.xml') }}
      - name: Choose the cache's folder
        shell: bash
        run: echo "SEEDKIT_CACHE=$RUNNER_TEMP" >>"$GITHUB_ENV"
      # An entry is never rewritten, so each commit saves its own and starts from the latest.
      - name: Keep compiled parts
        uses: actions/cache@v6
        with:
          path: ${{ runner.temp }}/seedkit-cache
          key: seedkit-${{ github.job }}-${{ matrix.platform }}-${{ strategy.job-index }}-${{ github.sha }}
          restore-keys: |
            seedkit-${{ github.job }}-${{ matrix.platform }}-${{ strategy.job-index }}-
            seedkit-${{ github.job }}-${{ matrix.platform }}-
      - uses: "./workflows/setup"
        with:
          packages: ${{ matrix.packages }}
      - name: Build the compiler from its seed
        run: bootstrap from-seed
      - name: Run the fixtures
        run: bootstrap test --shard "$SHARD" --junit "$RUNNER_TEMP/results/fixtures.xml"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.platform }}-${{ strategy.job-index }}
          path: ${{ runner.temp }}/results
          if-no-files-found: ignore
          overwrite: true
