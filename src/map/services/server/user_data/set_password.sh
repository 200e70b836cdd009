# The cloud sets no password on a server that has user data.
password=$(cat "$steps/root-password")
if [ -n "$password" ]; then
  printf 'root:%s\n' "$password" | chpasswd
  sed -i -e '1i PasswordAuthentication yes' -e '1i PermitRootLogin yes' /etc/ssh/sshd_config
  service sshd reload || service ssh reload
fi
