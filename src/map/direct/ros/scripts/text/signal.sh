# Stands in for the callback of a ROS wait condition: `signal HANDLE [curl's arguments]`.
mkdir -p {{folder}} && touch {{folder}}/signals && chmod 622 {{folder}}/signals || exit
[ -e {{folder}}/signal ] || cat >{{folder}}/signal <<'__END_OF_SIGNAL__'
handle=$1
shift
body=$(for word; do case $word in @*) cat "${word#@}" ;; *) printf '%s ' "$word" ;; esac; done | tr -d '\n')
if printf %s "$body" | grep -Eiq 'status[\" ]*:[\" ]*FAILURE'; then
  printf '%s\n' "$handle FAILURE $body"
else
  printf '%s\n' "$handle SUCCESS $(printf %s "$body" | sed -n 's/.*"id" *: *"\([^"]*\)".*/\1/p')"{{data}}
fi >>"${0%/*}/signals"
__END_OF_SIGNAL__
