# Starts Java for a launcher, which has set sudoku_lib (the jars) and sudoku_cache (a folder that may be created).
# One easy puzzle takes about as long as a few forks, so this uses the shell's built-ins wherever it can.
# shellcheck shell=sh disable=SC2154,SC2086

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
    echo "sudoku: cannot run $java. Install Java 17 or later, or set JAVA_HOME." >&2
    exit 2
fi

flags='-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Xlog:disable'

terminals=
[ -t 0 ] && terminals=0
[ -t 2 ] && terminals=${terminals}2
if [ -t 1 ]; then
    terminals=${terminals}1
    size=$(stty size 2>/dev/null </dev/tty)
    flags="$flags -Dsudoku.columns=${size#* }"
fi

case ${LC_ALL:-${LC_MESSAGES:-${LANG-}}} in ja*) flags="$flags -Duser.language=ja" ;; esac
if [ -d /usr/lib/locale/C.utf8 ] || [ -d /usr/lib/locale/C.UTF-8 ]; then
    case ${LC_ALL:-${LC_CTYPE:-${LANG-}}} in '' | C | POSIX) export LC_ALL=C.UTF-8 ;; esac
fi

if [ "${1-}" = desktop ]; then
    shift
    exec "$java" $flags ${SUDOKU_OPTS-} -cp "$sudoku_lib/*" sudoku.swing.Main "$@"
fi
set -f
exec "$java" $flags -XX:CompileCommand=quiet \
    '-XX:CompileCommand=CompileThresholdScaling,sudoku.domain.search.band.VectorLanes::*,0.05' \
    "-Dsudoku.terminals=$terminals" ${SUDOKU_OPTS-} -jar "$sudoku_lib/sudoku.jar" "$@"
