#!/bin/sh
script=$(mktemp "${HOME:-/root}/.stackshift.XXXXXX") || exit
trap 'rm -f "$script"' EXIT
base64 -d <<'END' | gzip -d >"$script" && chmod +x "$script" && "$script"
{{packed}}
END
