#!/bin/sh
# Dumps DATABASE_URL into the folder that it is given, at once and then daily, until it is stopped. It keeps two weeks.
set -u
umask 077
cd "$1" || exit 1
while :; do
  dump="blokaz-$(date -u +%Y-%m-%dT%H%M%S).dump"
  # A dump gets its name only once it is whole, and older ones go only then.
  if pg_dump --format=custom --file=unfinished "$DATABASE_URL" && mv unfinished "$dump"; then
    echo "Saved $dump"
    find . -maxdepth 1 -name 'blokaz-*.dump' -mtime +14 -delete
    sleep 86400
  else
    sleep 600
  fi
done
