# shellcheck shell=bash disable=SC2154
# Makes the projects that scripts/sweep times. Each enter_ function ends in a new one.

export GIT_{AUTHOR,COMMITTER}_NAME=sweep GIT_{AUTHOR,COMMITTER}_EMAIL=none GITHUB_REPOSITORY=example/compiler

commit_all() {
    git add -A && git commit -q --allow-empty -m "$1"
}

new_repository() {
    rm -rf .git
    git -c init.defaultBranch=main init -q
    printf '%s\n' /build /dist >>.git/info/exclude
    commit_all 'Start'
}

edit_sprig() {
    sed -i 's/print LLVM IR/print the LLVM IR/' seed/compiler/main.c
    commit_all 'Reword the usage'
}

# A release of this machine's platform alone.
tag_release() {
    grep -q '^\[publish]' bootstrap.toml || printf '\n[publish]\n' >>bootstrap.toml
    sed -i "/^platforms =/d; /^\[publish]/a platforms = ['$(uname -m)-linux']" bootstrap.toml
    commit_all 'Release'
    version=$(package-release check-version -q --json | sed -n 's/.*"version": *"\([^"]*\)".*/\1/p')
    git tag "v${version:-1.0.0}"
}

# The compiler cannot emit such a seed, so it is only started, and the seed is printed in its place.
emit_the_seed() {
    rm seed/sprig.ll.lock
    sed -i "/^sources/d; s|^emit = .*|emit = ['sh', '-c', '\"\$0\" version >\&2 \&\& cat seed/sprig.ll', '{compiler}']|" bootstrap.toml
}

# enter_padded MEGABYTES: adds copies of the generated functions under new names.
enter_padded() {
    enter_sprig
    bootstrap from-seed --quick -q >/dev/null
    { awk -v count=1800 -f "$home/scripts/workload.awk" && echo 'int main(void) { return workload(); }'; } >"$WORK/main.c"
    build/sprig emit "$WORK/main.c" | grep -v '^declare' >"$WORK/padding.ll"
    for ((copy = 0; $(stat -c %s seed/sprig.ll) < $1 * 1000000; copy++)); do
        awk -v suffix="_$copy" 'NR == FNR { if (match($0, /^(define [^@]*)?@[^ (]+/)) own[substr($0, index($0, "@"), RLENGTH - index($0, "@") + 1)]; next }
            match($0, /@[^ (,)]+/) && substr($0, RSTART, RLENGTH) in own { $0 = substr($0, 1, RSTART + RLENGTH - 1) suffix substr($0, RSTART + RLENGTH) }
            1' "$WORK/padding.ll" "$WORK/padding.ll" >>seed/sprig.ll
    done
    sed 's/print LLVM IR/print LLVM ir/' seed/sprig.ll >edited.ll
    emit_the_seed
}

enter_debug() {
    enter_sprig
    grow_sprig 700
    clang -w -g -O2 -Xclang -disable-llvm-passes -fwrapv -S -emit-llvm -include seed/shims/prelude.h seed/compiler/main.c -o seed/sprig.ll
    emit_the_seed
}

enter_fixtures() {
    enter_sprig
    for ((number = 0; number < $1; number++)); do
        # One in ten is built and run; the others only have to be rejected.
        if ((number % 10)); then
            kind=reject text="return missing$number;" expected="missing$number"
        else
            kind=run text="print_line(\"$number\"); return 0;" expected=$number
        fi
        mkdir "seed/fixtures/$kind/$number"
        echo "int main(void) { $text }" >"seed/fixtures/$kind/$number/main.c"
        echo "$expected" >"seed/fixtures/$kind/$number/expected.txt"
    done
}

enter_files() {
    enter_sprig
    for ((folder = 0; folder < $1 / 100; folder++)); do
        mkdir -p "lib/$folder"
        seq "$folder" 7 $((folder + 27999)) | split -l 40 - "lib/$folder/"
    done
    sed -i 's|^files = \[|&"lib", |' bootstrap.toml
    new_repository
}

# pad_history COUNT: commits that each change a comment in the compiler.
pad_history() {
    for ((number = 0; number < $1; number++)); do
        printf 'commit refs/heads/main\ncommitter sweep <none> %(%s)T +0000\ndata <<END\nChange a comment\nEND\n' -1
        ((number)) || echo "from $(git rev-parse HEAD)"
        printf 'M 644 inline seed/compiler/comment.c\ndata <<END\n// %s\nEND\n' "$RANDOM $number"
    done | git fast-import --quiet
    git reset -q --hard
}

# add_stone NAME COUNT: a prelude function, which the compiler starts to call COUNT commits later.
add_stone() {
    sed -i "s/^static inline void print_char/static inline int $1(void) { return 0; }\n\n&/" seed/shims/prelude.h
    bootstrap gen-shims -q >/dev/null
    commit_all "Add $1" && git tag "$1"
    pad_history "$2"
    sed -i "s/^    embed_shims();/&\n    $1();/" seed/compiler/main.c
    commit_all "Call $1"
}

enter_commits() {
    enter_sprig
    write_recipes
    new_repository
    for stone in stone1 stone2; do
        pad_history $(($1 / 5))
        add_stone "$stone" $(($1 / 5))
    done
    pad_history $(($1 / 5))
}
