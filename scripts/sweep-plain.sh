# shellcheck shell=bash
# What a maintainer of Sprig would write without Seedkit. Each runs in the project's folder.

CLANG=$(command -v clang || compgen -c clang- | grep -E '^clang-[0-9]+$' | sort -V | tail -n 1 | xargs which)
# Sprig's own build runs a program of this name.
mkdir "$WORK/bin" && ln -s "$CLANG" "$WORK/bin/clang"
export CLANG PATH=$PATH:$WORK/bin

# run_fixtures BUILD: BUILD makes $WORK/program from the fixture that it is given.
run_fixtures() {
    for fixture in seed/fixtures/{run,abort}/*/; do
        "$1" "$fixture"
        { "$WORK/program" 2>/dev/null || :; } | cmp - "$fixture/expected.txt"
    done
    for fixture in seed/fixtures/reject/*/; do
        { build/sprig emit "$fixture" 2>&1 || :; } | grep -qFf "$fixture/expected.txt"
    done
}

build_plainly() {
    build/sprig build "$1" -o "$WORK/program"
}

build_sanitized() {
    build/sprig emit "$1" | sed '/^define /s/ {$/ sanitize_address {/' >"$WORK/program.ll"
    clang -w -fsanitize=address "$WORK/program.ll" seed/shims/*.c -o "$WORK/program"
}

plain_test() {
    run_fixtures build_plainly
}

plain_sanitize() {
    run_fixtures build_sanitized
}

plain_cross_check() {
    for target in {x86_64,aarch64}-{linux-gnu,macos} x86_64-windows-gnu; do
        # The shims are optimised, as in a real build. With the same flags twice, zig would answer from its cache.
        for shim in seed/shims/*.c; do
            zig cc -O2 "-DRUN=$RANDOM" -target "$target" -c "$shim" -o "$WORK/${shim##*/}.o"
        done
        zig cc -w "-DRUN=$RANDOM" -target "$target" seed/sprig.ll "$WORK"/*.c.o -o "$WORK/cross"
    done
}

plain_check_shims() {
    {
        sed -n 1,3p seed/embedded_shims.c.mustache
        for shim in seed/shims/*; do
            echo "    embed_file(\"${shim##*/}\");"
            sed 's/[\\"]/\\&/g; s/.*/    embed_line("&");/' "$shim"
        done
        echo '}'
    } | cmp - seed/compiler/embedded_shims.c
}

plain_gen_seed() {
    sh two-steps.sh -o "$WORK/plain"
    "$WORK/plain" emit seed/compiler >seed/sprig.ll
}

# at_commit COMMIT: goes to a copy of it.
at_commit() {
    local copy
    copy=$(mktemp -d -p "$WORK")
    git -C "$WORK/project" archive "$1" | tar -x -C "$copy"
    cd "$copy" || exit
}

plain_audit() {
    at_commit HEAD
    git -C "$WORK/project" show HEAD~:seed/sprig.ll >seed/sprig.ll
    plain_gen_seed
    cmp seed/sprig.ll "$WORK/project/seed/sprig.ll"
}

# Its maintainer already knows the stepping stones.
plain_via_history() {
    cp seed/sprig.ll "$WORK/stone.ll"
    for stone in stone1 stone2 HEAD; do
        at_commit "$stone"
        cp "$WORK/stone.ll" seed/sprig.ll
        plain_gen_seed
        cp seed/sprig.ll "$WORK/stone.ll"
    done
}

plain_check_version() {
    sh two-steps.sh -o "$WORK/plain"
    grep -qF "\"$("$WORK/plain" version | cut -d' ' -f2)\"" seed/compiler/main.c
}

plain_pack() {
    tar -czf "$WORK/plain.tar.gz" build/sprig seed/README.md ${PACKED:+"$PACKED"}
    sha256sum "$WORK/plain.tar.gz" >"$WORK/plain.sha256"
    unpack_and_use
}

plain_verify() {
    sha256sum -c "$WORK/plain.sha256"
    unpack_and_use
}

unpack_and_use() {
    local folder
    folder=$(mktemp -d)
    tar -xzf "$WORK/plain.tar.gz" -C "$folder"
    "$folder/build/sprig" version
    "$folder/build/sprig" build seed/fixtures/run/hello -o "$folder/hello"
    "$folder/hello" | cmp - seed/fixtures/run/hello/expected.txt
    rm -rf "$folder"
}

plain_collect() {
    (cd dist && sha256sum -c ./*.sha256 && sha256sum ./*.tar.gz ./*.json >"$WORK/SHA256SUMS")
    git log --format='- %s' >"$WORK/notes.md"
}

export -f run_fixtures build_plainly build_sanitized at_commit unpack_and_use
# shellcheck disable=SC2046
export -f $(compgen -A function plain_)
