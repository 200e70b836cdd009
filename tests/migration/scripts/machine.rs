//! A folder that stands in for a server. Nothing that runs in it reaches the network or the system.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

/// The disk and the Internet become available on the third attempt.
const STAND_INS: [(&str, &str); 10] = [
    ("hostname", "echo '10.0.8.7 172.17.0.1'"),
    ("timeout", "shift; exec env \"$@\""),
    ("sleep", "true"),
    ("lsblk", "echo >>$FS/disk; echo vda; echo sr0; [ $(wc -l <$FS/disk) -lt 3 ] || echo vdb"),
    ("curl", "echo >>$FS/net; [ $(wc -l <$FS/net) -ge 3 ]"),
    ("chpasswd", "cat >$FS/shadow"),
    ("iptables", "case \"$*\" in *' -C '*) exit 1;; esac; echo \"$*\" >>$FS/firewall"),
    ("ip", "echo \"$*\" >>$FS/routes"),
    ("systemctl", "echo \"$*\" >>$FS/units"),
    ("service", "true"),
];

pub struct Machine(TempDir);

impl Machine {
    pub fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        for folder in ["bin", "root", "var/lib", "var/log", "etc/ssh", "etc/systemd/system"] {
            fs::create_dir_all(machine.0.path().join(folder)).unwrap();
        }
        fs::write(machine.0.path().join("etc/ssh/sshd_config"), "PasswordAuthentication no\n").unwrap();
        STAND_INS.iter().for_each(|(name, script)| machine.install(name, script));
        machine
    }

    pub fn install(&self, command: &str, script: &str) {
        let path = self.0.path().join("bin").join(command);
        // A file that this process had open for writing may be busy while another test forks.
        let write = Command::new("sh")
            .args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$1\" >\"$0\""])
            .arg(&path)
            .arg(script)
            .status();
        assert!(write.unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Returns what `user_data` prints.
    pub fn boot(&self, user_data: &str) -> String {
        let root = self.0.path().to_str().unwrap();
        let moved = regex_lite::Regex::new(r"(/var/|/etc/|/root\b['\s])").unwrap();
        let script = moved.replace_all(user_data, format!("{root}$1"));
        let path = format!("{root}/bin:{}", std::env::var("PATH").unwrap());
        let output = Command::new("sh").args(["-c", &script]).env("PATH", path).env("FS", root).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    /// Blank if there is no such file.
    pub fn file(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap_or_default()
    }
}
