#!/bin/sh
signals={{place}}/signals
servers={{servers}}
share=$((({{count}} + servers - 1) / servers))
deadline=$(($(date +%s) + {{timeout}}))
while :; do
  seen=$(grep -s '^{{handle}} ' "$signals")
  if printf '%s\n' "$seen" | grep '^{{handle}} FAILURE'; then exit 1; fi
  # Signals with the same id count once.
  received=$(printf '%s\n' "$seen" | awk 'NF == 2 || (NF > 2 && !ids[$0]++) { n++ } END { print n + 0 }')
  if [ "$received" -ge "$share" ]; then {{data}}exit 0; fi
  if [ "$(date +%s)" -ge "$deadline" ]; then echo "Timed out with $received of $share signals."; exit 1; fi
  sleep 1
done
