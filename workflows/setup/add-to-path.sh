#!/bin/sh
# Builds the Seedkit that this script is part of, and puts its commands on PATH for the job's later steps.
set -eu
bin=$(CDPATH='' cd -P "$(dirname "$0")/../../bin" && pwd)
maven=$("$bin/../scripts/find-maven")
PATH=$maven:$PATH "$bin/bootstrap" --version

# The runner is a Windows program, and cannot read MSYS2's paths.
if [ "$RUNNER_OS" = Windows ]; then
    bin=$(cygpath -w "$bin")
fi
printf '%s\n' "$bin" >>"$GITHUB_PATH"
