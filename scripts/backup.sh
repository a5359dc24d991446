#!/bin/sh
# Keeps a dump of DATABASE_URL for each of the last 14 days in the folder that it is given. It runs until it is stopped.
set -u
umask 077
cd "$1" || exit 1
while :; do
  dump="blokaz-$(date -u +%F).dump"
  # A dump gets its name only once it is whole, and older ones go only then.
  if [ ! -e "$dump" ] && pg_dump --format=custom --file=unfinished "$DATABASE_URL" && mv unfinished "$dump"; then
    echo "Saved $dump"
    printf '%s\n' blokaz-*.dump | sort -r | tail -n +15 | xargs -r rm --
  fi
  sleep 600
done
