name: Set up Seedkit
description: Installs Java and clang, builds Seedkit, and puts bootstrap, check-seed and package-release on PATH.

inputs:
  packages:
    description: Packages to install, separated by spaces, from apt on Linux, Homebrew on macOS or MSYS2 on Windows.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v6
      with:
        distribution: temurin
        java-version: "25"
        # A self-hosted runner keeps its Maven settings, and no compiler's message is taken for javac's.
        overwrite-settings: false
        problem-matcher: false

    - if: runner.os != 'Windows'
      name: Install packages and build Seedkit
      shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
      run: |
        sh "$GITHUB_ACTION_PATH/install-packages.sh"
        sh "$GITHUB_ACTION_PATH/add-to-path.sh"

    # With the inherited PATH, MSYS2's shell finds Java, Maven and Seedkit.
    - if: runner.os == 'Windows'
      uses: msys2/setup-msys2@v2
      with:
        msystem: UCRT64
        path-type: inherit
        install: mingw-w64-ucrt-x86_64-clang ${{ inputs.packages }}

    - if: runner.os == 'Windows'
      name: Build Seedkit
      shell: msys2 {0}
      env:
        # The build's lock is a symbolic link, and MSYS2 would try to copy its target instead.
        MSYS: winsymlinks:lnk
      run: sh "$(cygpath -u "$GITHUB_ACTION_PATH")/add-to-path.sh"
