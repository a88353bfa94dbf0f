# Written by `package-release workflows` from bootstrap.toml. Change that file, then run the command again.
name: Release

on:
  push:
    tags:
      - "v[0-9]+.[0-9]+*"
      - "[0-9]+.[0-9]+*"
      - "sprig-v[0-9]+.[0-9]+*"
      - "sprig-[0-9]+.[0-9]+*"

permissions: {}

concurrency:
  group: release-${{ github.ref }}

# No job restores compiled parts, so that nothing an earlier run left can reach a release.
jobs:
  build:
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
          - platform: "arm64-linux"
            runner: "ubuntu-24.04-arm"
            shell: "bash"
            packages: "clang"
          - platform: "arm64-macos"
            runner: "macos-15"
            shell: "bash"
            packages: ""
          - platform: "x86_64-macos"
            runner: "macos-15-intel"
            shell: "bash"
            packages: ""
          - platform: "x86_64-windows"
            runner: "windows-2025"
            shell: "msys2 {0}"
            packages: ""
    defaults:
      run:
        shell: ${{ matrix.shell }}
        working-directory: "."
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
      - uses: "./workflows/setup"
        with:
          packages: ${{ matrix.packages }}
      - name: Gate, pack, unpack and use the archive
        env:
          RELEASE_PLATFORM: ${{ matrix.platform }}
        run: package-release --tag "$GITHUB_REF_NAME" --platform "$RELEASE_PLATFORM" -o "$RUNNER_TEMP/dist"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.platform }}
          path: ${{ runner.temp }}/dist
          if-no-files-found: error
          compression-level: 0
          overwrite: true

  publish:
    needs: build
    runs-on: "ubuntu-24.04"
    timeout-minutes: 60
    permissions:
      contents: write
      id-token: write
      attestations: write
    defaults:
      run:
        shell: bash
        working-directory: "."
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: "./workflows/setup"
        with:
          packages: ""
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: ${{ runner.temp }}/dist
      - name: Collect every platform's archive
        run: package-release collect "$RUNNER_TEMP/dist"
      - uses: actions/attest@v4
        with:
          subject-checksums: ${{ runner.temp }}/dist/SHA256SUMS
      - name: Upload to a draft, compare the digests, publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd "$RUNNER_TEMP/dist"
          tag=$GITHUB_REF_NAME
          assets=()
          for file in *; do
            if [[ -f $file && $file != RELEASE_NOTES.md ]]; then assets+=("$file"); fi
          done
          built() { sha256sum -- "${assets[@]}" | sed 's/^/sha256:/' | sort; }
          uploaded() { gh release view "$tag" --json assets --jq '.assets[] | "\(.digest)  \(.name)"' | sort; }

          if ! draft=$(gh release view "$tag" --json isDraft --jq .isDraft 2>"$RUNNER_TEMP/view.log"); then
            # After any other error a draft may exist, and GitHub would accept a second one for the tag.
            if ! grep -q 'release not found' "$RUNNER_TEMP/view.log"; then
              cat "$RUNNER_TEMP/view.log"
              exit 1
            fi
            gh release create "$tag" --draft --verify-tag --title "$tag" --notes-file RELEASE_NOTES.md
            draft=true
          fi

          if [[ $draft == false ]]; then
            # A signature differs each time it is made; the list that it signs does not.
            unsigned() { grep -v '  SHA256SUMS\.'; }
            listed=$(uploaded)
            if ! diff <(built | unsigned) <(unsigned <<<"$listed"); then
              echo "::error::This tag is already published with other files. Release a new version."
              exit 1
            fi
            echo "Already published, with the same files."
            exit 0
          fi

          gh release upload "$tag" --clobber -- "${assets[@]}"
          listed=$(uploaded)
          if ! diff <(built) - <<<"$listed"; then
            echo "::error::The draft's files (>) differ from those built (<). Delete any extra file from the draft, then rerun this job."
            exit 1
          fi
          prerelease=false
          if [[ ${tag%%+*} =~ (^|[-_/vV])[0-9]+(\.[0-9]+)+- ]]; then prerelease=true; fi
          gh release edit "$tag" --draft=false --prerelease="$prerelease" --notes-file RELEASE_NOTES.md
