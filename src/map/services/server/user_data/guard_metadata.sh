# This text holds a secret, so only root may reach the metadata service that serves it.
guard=/var/lib/cloud/scripts/per-boot/guard-metadata
mkdir -p "$(dirname "$guard")"
cat >"$guard" <<'END'
#!/bin/sh
drop() {
  set -- "$@" -d {{metadata}} -p tcp --syn -j DROP
  iptables -w -t mangle -C "$@" 2>/dev/null || iptables -w -t mangle -I "$@"
}
drop OUTPUT -m owner ! --uid-owner 0 && drop FORWARD || ip route replace prohibit {{metadata}}
END
chmod +x "$guard" && "$guard" || exit
cat >/etc/systemd/system/guard-metadata.service <<END
[Unit]
After=cloud-init.service firewalld.service iptables.service
Before=systemd-user-sessions.service
[Service]
Type=oneshot
ExecStart=/bin/sh $guard
[Install]
WantedBy=multi-user.target
END
systemctl enable guard-metadata.service
chmod go= /var/log/cloud-init-output.log
