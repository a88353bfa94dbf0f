# shellcheck shell=bash disable=SC2016,SC2154
# What scripts/bench and scripts/sweep share. They set home and runs. Commands to time are shell text.

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
export WORK SEEDKIT_CACHE=$WORK/cache PATH=$home/bin:$PATH
bootstrap --version

# enter FILE...: copies these, given by absolute path, into a new project folder, and goes there.
enter() {
    cd "$WORK" || exit
    rm -rf project "$SEEDKIT_CACHE"
    mkdir project
    cp -Rp "$@" project
    cd project || exit
}

enter_sprig() {
    enter "$home/bootstrap.toml" "$home/seed"
}

# grow_sprig COUNT: adds generated functions, which run when the compiler is given eight arguments.
grow_sprig() {
    awk -v count="$1" -f "$home/scripts/workload.awk" >seed/compiler/workload.c
    awk '/^int main\(/ { print "#include \"workload.c\""; print; print "    if (argc == 9) return workload();"; next } 1' \
        seed/compiler/main.c >"$WORK/main.c"
    mv "$WORK/main.c" seed/compiler/main.c
    bootstrap gen-seed -q >/dev/null
}

# Projects' own scripts always build the seed and then what it emits, even if the two are the same.
write_recipes() {
    bootstrap gen-script -o "$PWD/plain-recipe.sh" >/dev/null
    sed 's/if cmp -s "$sk_input"/if [ $sk_generation -gt 0 ] \&\& cmp -s "$sk_input"/' plain-recipe.sh >two-steps.sh
}

# median PREPARE COMMAND: seconds for COMMAND; PREPARE is not timed.
median() {
    local TIMEFORMAT=%R
    for ((RUN = 1; RUN <= runs; RUN++)); do
        RUN=$RANDOM$RUN bash -c "$1"
        { time bash -c "$2" >"$WORK/log" 2>&1; } 2>&1 || { cat "$WORK/log" >&2 && exit 1; }
    done | sort -n | sed -n "$(((runs + 1) / 2))p"
}
