set -eu
page=0 total=1 pages=
while [ $((page * 50)) -lt "$total" ]; do
  page=$((page + 1))
  reply=$(aliyun ehpc ListNodes --version 2018-04-12 --force --method GET "$@" --PageSize 50 --PageNumber "$page")
  total=$(printf %s "$reply" | tr -d ' \t\r\n' | sed -n 's/.*[{,]"TotalCount":\([0-9][0-9]*\).*/\1/p')
  [ -n "$total" ] || { echo "ListNodes gave no TotalCount: $reply" >&2; exit 1; }
  pages="$pages${pages:+,}$(printf %s "$reply" | base64 | tr -d '\r\n')"
done
printf '{"pages": "%s"}\n' "$pages"
