# Otherwise cloud-init names the host after the server, at every boot.
host=$(cat "$steps/hostname")
if [ -n "$host" ]; then
  echo 'preserve_hostname: true' >/etc/cloud/cloud.cfg.d/99-hostname.cfg
  hostnamectl set-hostname "$host" || { hostname "$host" && echo "$host" >/etc/hostname; }
  echo "$(hostname -I | cut -d' ' -f1) $host" >>/etc/hosts
fi
