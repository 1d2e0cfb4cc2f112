# Starts Java for a launcher, which has set sudoku_lib (the jars) and sudoku_cache (a folder that may be created).
# One easy puzzle takes little longer than the JVM's own start, so this forks as seldom as it can.
# shellcheck shell=sh disable=SC2154,SC2086,SC2012

if ! java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || [ ! -x "$java" ]; then
    echo "sudoku: cannot run ${JAVA_HOME:+$JAVA_HOME/bin/}java. Install Java 17 or later, or set JAVA_HOME." >&2
    exit 2
fi

# The JVM logs to standard output, where a warning would spoil the results.
flags='-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Xlog:disable'
# The jar's manifest grants the same for java -jar, but is slower to apply.
flags="$flags --add-exports=java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED"

# Java takes its language from the locale only if that is installed. Under the C locale, which also stands in for one
# that is not installed, it garbles Japanese arguments and paths.
case ${LC_ALL:-${LC_MESSAGES:-${LANG-}}} in ja*) flags="$flags -Duser.language=ja" ;; esac
if [ -d /usr/lib/locale/C.utf8 ] || [ -d /usr/lib/locale/C.UTF-8 ]; then
    case ${LC_ALL:-${LC_CTYPE:-${LANG-}}} in '' | C | POSIX) export LC_ALL=C.UTF-8 ;; esac
    case $*$PWD$sudoku_lib${HOME-}${SUDOKU_HOME-} in
        *[!\ -~]*) [ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8 ;;
    esac
fi

# Loading classes from an archive shortens the time to the first answer. An archive fits one Java and one set of jars,
# so its name is a checksum of their inodes, sizes and change times. Java checks it too, and ignores one that is unfit.
identity=$(LC_ALL=C TZ=UTC0 ls -cilLn "$java" "$sudoku_lib"/sudoku*.jar 2>/dev/null | cksum)
classes=$sudoku_cache/classes-${identity%%[!0-9]*}.jsa

# It appears whole or not at all, so runs that start together need no lock.
# Where Java cannot make one, an empty file says not to try again.
archive_classes() {
    (umask 077 && mkdir -p "$sudoku_cache") && [ -w "$sudoku_cache" ] || return
    find "$sudoku_cache" -name 'classes-*.jsa*' -mtime +30 -exec rm -f {} +
    "$java" $flags "-XX:ArchiveClassesAtExit=$classes.$$" -cp "$sudoku_lib/sudoku.jar" sudoku.cli.Rehearsal
    status=$?
    if [ $status -ne 0 ] || [ ! -f "$classes.$$" ]; then
        rm -f "$classes.$$"
        # Above 128 it was interrupted, and may well succeed next time.
        [ $status -gt 128 ] || true >"$classes"
    else
        mv -f "$classes.$$" "$classes"
    fi
}
if [ -n "$sudoku_cache" ] && [ ! -e "$classes" ]; then
    # An older Java does not know the flags, and its own complaint would not say what is needed.
    if ! "$java" $flags -version </dev/null >/dev/null 2>&1; then
        echo "sudoku: $java does not start as Java 17 or later. Install a newer one, or set JAVA_HOME." >&2
        exit 2
    fi
    archive_classes </dev/null >/dev/null 2>&1
fi

terminals=
[ -t 0 ] && terminals=0
[ -t 2 ] && terminals=${terminals}2
if [ -t 1 ]; then
    terminals=${terminals}1
    size=$(stty size 2>/dev/null </dev/tty)
    flags="$flags -Dsudoku.columns=${size#* }"
fi

# Reasoning runs many small loops, and with the usual inlining the JIT spends longer on them than the work takes.
case ${1-} in rate | explain | hint | steps) flags="$flags -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000" ;; esac

set -f
set -- -cp "$sudoku_lib/sudoku.jar" sudoku.cli.Main "$@"
[ -n "$sudoku_cache" ] && [ -s "$classes" ] && set -- "-XX:SharedArchiveFile=$classes" "$@"
exec "$java" $flags -XX:CompileCommand=quiet \
    '-XX:CompileCommand=CompileThresholdScaling,sudoku.domain.search.band.VectorLanes::*,0.05' \
    "-Dsudoku.terminals=$terminals" ${SUDOKU_OPTS-} "$@"
