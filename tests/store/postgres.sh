#!/bin/sh
# A throw-away PostgreSQL, reached only through a Unix socket in its own folder.
#   postgres.sh run COMMAND...  runs the command beside a new server, then deletes the server
# That command finds the folder in $NEFES_POSTGRES, and may call:
#   postgres.sh crash | start   stops the server without warning; starts it again
#   postgres.sh sql DB TEXT     prints the result of some SQL
#   postgres.sh create          makes an empty database, and prints its URL
# Unless NEFES_FSYNC=on, its commits outlast its own crash, but not the machine's.
set -eu
bin=$(find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1)
bin=$(dirname "${bin:-$(command -v initdb)}")

# PostgreSQL refuses to run as root.
as_owner() (
    cd /
    if [ "$(id -u)" -eq 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi
)

control() {
    as_owner "$bin/pg_ctl" -s -w -D "$NEFES_POSTGRES/data" -l "$NEFES_POSTGRES/log" "$@"
}

start() {
    control -o "-c listen_addresses= -p 5432 -k $NEFES_POSTGRES -c fsync=${NEFES_FSYNC:-off}" \
        start </dev/null >/dev/null
}

sql() {
    "$bin/psql" -XAtq -v ON_ERROR_STOP=1 -h "$NEFES_POSTGRES" -p 5432 -U nefes -d "$1" -c "$2"
}

run() {
    NEFES_POSTGRES=$(mktemp -d /tmp/nefes-postgres.XXXXXX) # TMPDIR may be too long for a socket
    export NEFES_POSTGRES
    trap 'control -m immediate stop 2>/dev/null || true; rm -rf "$NEFES_POSTGRES"' EXIT
    trap 'exit 1' INT TERM
    [ "$(id -u)" -ne 0 ] || chown postgres "$NEFES_POSTGRES"
    as_owner "$bin/initdb" -D "$NEFES_POSTGRES/data" -U nefes -A trust -E UTF8 --locale=C \
        --no-sync >/dev/null
    start
    "$@"
}

action=$1
shift
case $action in
run) run "$@" ;;
start) start ;;
crash) control -m immediate stop ;;
sql) sql "$@" ;;
create)
    sql postgres "CREATE DATABASE games$$"
    echo "postgresql:///games$$?host=$NEFES_POSTGRES&port=5432&user=nefes"
    ;;
*)
    echo "postgres.sh: no action called '$action'" >&2
    exit 2
    ;;
esac
