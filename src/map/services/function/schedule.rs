//! A timer's schedule as Baidu AI Cloud spells it: <https://cloud.baidu.com/doc/CFC/s/ajzmg1mft>.

/// `None` for one that Baidu cannot express: it knows only UTC and whole minutes.
pub fn for_baidu(schedule: &str) -> Option<String> {
    match schedule.split_whitespace().collect::<Vec<_>>()[..] {
        ["@every", duration] => rate(duration),
        ["CRON_TZ=UTC", "0", minute, hour, day, month, weekday]
        | ["0", minute, hour, day, month, weekday] => {
            let (day, weekday) = match (day, weekday) {
                ("*" | "?", "*" | "?") => ("*", "?"),
                (_, "*" | "?") => (day, "?"),
                ("*" | "?", "7") => ("?", "0"),
                // A week starts on Sunday there, and on Monday on Alibaba Cloud.
                ("*" | "?", _) if !weekday.contains(['7', '/']) && !weekday.ends_with("-SUN") => {
                    ("?", weekday)
                }
                _ => return None,
            };
            Some(format!("cron({minute} {hour} {day} {month} {weekday})"))
        }
        _ => None,
    }
}

fn rate(duration: &str) -> Option<String> {
    let (number, unit) = [("m", "minute"), ("h", "hour"), ("d", "day")]
        .into_iter()
        .find_map(|(suffix, unit)| Some((duration.strip_suffix(suffix)?.parse::<u32>().ok()?, unit)))?;
    Some(format!("rate({number} {unit}{})", if number == 1 { "" } else { "s" }))
}

#[cfg(test)]
mod tests {
    use super::for_baidu;

    #[test]
    fn a_schedule_keeps_its_times() {
        for (given, expected) in [
            ("@every 1m", "rate(1 minute)"),
            ("@every 12h", "rate(12 hours)"),
            ("0 30 4 * * *", "cron(30 4 * * ?)"),
            ("CRON_TZ=UTC 0 0/5 * 1 * ?", "cron(0/5 * 1 * ?)"),
            ("0 0 8 * * MON-FRI", "cron(0 8 ? * MON-FRI)"),
            ("0 0 8 ? * 7", "cron(0 8 ? * 0)"),
        ] {
            assert_eq!(for_baidu(given).as_deref(), Some(expected));
        }
    }

    #[test]
    fn other_times_are_not_approximated() {
        for given in [
            "@every 90s",
            "@every 1h30m",
            "30 0 4 * * *",
            "CRON_TZ=Asia/Shanghai 0 0 4 * * *",
            "0 0 4 1 * MON",
            "0 0 4 ? * 5-7",
        ] {
            assert_eq!(for_baidu(given), None, "{given}");
        }
    }
}
