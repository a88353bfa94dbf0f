# shellcheck shell=sh disable=SC2034,SC2154
# Starts one of the three programs. Sourced by bin/*, which set seedkit_home.
# Its variables have a prefix, because assigning to one that the user exported would change what children inherit.

seedkit_java=${JAVA_HOME:+$JAVA_HOME/bin/}java
seedkit_lib=$seedkit_home/lib
[ ! -f "$seedkit_home/pom.xml" ] || seedkit_lib=$seedkit_home/target/lib
seedkit_jar=$seedkit_lib/seedkit.jar

out_of_date() {
    [ -f "$seedkit_home/pom.xml" ] || return 1
    [ -f "$seedkit_jar" ] || return 0
    [ -n "$(find "$seedkit_home/pom.xml" "$seedkit_home"/*/pom.xml "$seedkit_home"/*/src/main \
        "$seedkit_home/workflows" -newer "$seedkit_jar" 2>/dev/null)" ]
}

# An older Java would exit with 1, which blames the project. This option starts no virtual machine.
require_java() {
    seedkit_version=$("$seedkit_java" --full-version 2>/dev/null) || seedkit_version=none
    seedkit_major=${seedkit_version#* }
    if ! [ "${seedkit_major%%[!0-9]*}" -ge 25 ] 2>/dev/null; then
        printf 'Seedkit needs Java 25 or later, and found %s.\n  next: install it, or set JAVA_HOME\n' "$seedkit_version" >&2
        exit 3
    fi
}

# An archive of linked classes halves the start. It fits one Java and one jar, so its name is a checksum of both.
share_classes() {
    # shellcheck disable=SC2012
    seedkit_sum=$(TZ=UTC0 LC_ALL=C ls -Llni "$(command -v "$seedkit_java")" "$seedkit_jar" | cksum)
    seedkit_archive=$seedkit_lib/classes-${seedkit_sum%% *}.jsa
    if [ ! -f "$seedkit_archive" ] && [ -w "$seedkit_lib" ] && [ -f "$seedkit_lib/classes.txt" ]; then
        "$seedkit_java" -Xshare:dump -XX:+AOTClassLinking -XX:-UsePerfData --enable-native-access=ALL-UNNAMED \
            "-XX:SharedClassListFile=$seedkit_lib/classes.txt" "-XX:SharedArchiveFile=$seedkit_archive.$$" \
            -cp "$seedkit_jar" >/dev/null 2>&1 &&
            mv -f "$seedkit_archive.$$" "$seedkit_archive"
        rm -f "$seedkit_archive.$$"
        # An empty file stops later runs from trying again.
        [ -f "$seedkit_archive" ] || touch "$seedkit_archive" 2>/dev/null
    fi
    [ -s "$seedkit_archive" ]
}

# Java's optimising compiler, and the profiling for it, take a core from a short run. But only it makes SHA-256 and xz
# fast. So it gives up at once on every other method, which the quick compiler then takes.
seedkit_compilers='-XX:CompileCommand=quiet -XX:CompileCommand=MaxNodeLimit,*::*,1
    -XX:CompileCommand=MaxNodeLimit,sun.security.provider.*::*,80000 -XX:CompileCommand=MaxNodeLimit,org.tukaani.xz.*::*,80000
    -XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileBranches'

# launch MAIN ARGUMENT...
launch() {
    # Without profiles of calls xz is a quarter slower, but only package-release has it.
    [ "${1##*.}" = PackageRelease ] || seedkit_compilers="$seedkit_compilers -XX:-C1ProfileCalls
        -XX:-C1ProfileVirtualCalls -XX:-C1ProfileInlinedCalls -XX:-C1ProfileCheckcasts"
    # These hash too little to pay even for that.
    case " $* " in *' diff '* | *' --static '* | *' test '*) seedkit_compilers=-XX:TieredStopAtLevel=1 ;; esac
    require_java
    if out_of_date; then
        "$seedkit_home/scripts/build" --if-out-of-date >&2 </dev/null || exit 3
    fi
    share_classes || seedkit_archive=
    seedkit_size=
    if [ -t 2 ]; then
        seedkit_size=$(stty size <&2 2>/dev/null)
        case ${seedkit_size#* } in '' | 0) seedkit_size=80 ;; esac
    fi
    # Java takes the encoding of file names and arguments from the locale.
    if [ ! -d /System/Library ] && [ "${LC_ALL-}" != C.UTF-8 ]; then
        export SEEDKIT_USER_LC_ALL="${LC_ALL-}" LC_ALL=C.UTF-8
    fi
    set -f
    # shellcheck disable=SC2086
    exec "$seedkit_java" -XX:+UseSerialGC -Xms96m -Xmn24m -XX:-UsePerfData -Xlog:disable \
        --enable-native-access=ALL-UNNAMED $seedkit_compilers ${SEEDKIT_JAVA_OPTIONS-} \
        ${seedkit_size:+"-Dseedkit.columns=${seedkit_size#* }"} ${seedkit_archive:+"-XX:SharedArchiveFile=$seedkit_archive"} \
        -cp "$seedkit_jar" "$@"
}
