# Disks are attached once the server runs.
tries=0
until [ "$(lsblk -dno NAME | grep -cE '^(vd|sd|xvd|nvme)')" -ge {{disks}} ]; do
  [ $((tries += 1)) -le 360 ] || { echo 'a disk was not attached within 30 minutes' >&2; exit 1; }
  sleep 5
done
