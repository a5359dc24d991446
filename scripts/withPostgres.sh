#!/bin/sh
# Runs a command with a real PostgreSQL at TEST_DATABASE_URL: the one named, or else a throwaway of Debian's.
# It installs PgBouncer with it, for the tests of hosting.
set -eu
[ -z "${TEST_DATABASE_URL:-}" ] || exec "$@"
if ! ls /usr/lib/postgresql/*/bin/postgres /usr/sbin/pgbouncer >/dev/null 2>&1; then
  [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq postgresql pgbouncer
fi
# After a failure pg_virtualenv prints the server's log, which buries the cause. So it is told of none.
status=$(mktemp)
trap 'rm "$status"' EXIT
pg_virtualenv -t sh -c \
  'TEST_DATABASE_URL="postgres://$PGUSER:$PGPASSWORD@$PGHOST:$PGPORT/postgres" "$@"; echo $? >"$0"' \
  "$status" "$@"
exit "$(cat "$status")"
