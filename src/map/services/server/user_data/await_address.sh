# The public address is bound once the server runs. The firewall may hide that it is.
for _ in $(seq 60); do
  curl -ksI -m 5 -o /dev/null {{site}} && break
  sleep 5
done
