//! `strftime` formats and named time zones, of which Terraform has neither.

use crate::ir::{Expr, Op};

/// Zones without daylight saving time, with their offset in minutes.
const ZONES: [(&str, i64); 14] = [
    ("UTC", 0),
    ("GMT", 0),
    ("Etc/UTC", 0),
    ("Asia/Dubai", 240),
    ("Asia/Kolkata", 330),
    ("Asia/Bangkok", 420),
    ("Asia/Jakarta", 420),
    ("Asia/Shanghai", 480),
    ("Asia/Hong_Kong", 480),
    ("Asia/Singapore", 480),
    ("Asia/Kuala_Lumpur", 480),
    ("Asia/Manila", 480),
    ("Asia/Seoul", 540),
    ("Asia/Tokyo", 540),
];

const WEEKDAYS: [&str; 7] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const DAYS_BEFORE_MONTH: [i64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/// `time` in `format`, as one call for each code. The error says what cannot be written.
pub fn formatted(format: &str, zone: &str, time: &Expr) -> Result<Expr, String> {
    let offset = ZONES.iter().find(|(name, _)| *name == zone).map(|(_, offset)| *offset);
    let clock = Clock {
        time,
        offset: offset.ok_or_else(|| format!("Terraform does not know the time zone `{zone}`"))?,
    };
    clock.format(format)
}

struct Clock<'a> {
    time: &'a Expr,
    offset: i64,
}

impl Clock<'_> {
    fn format(&self, format: &str) -> Result<Expr, String> {
        let mut pieces = Vec::new();
        let mut chars = format.chars();
        while let Some(c) = chars.next() {
            pieces.push(match (c, if c == '%' { chars.next() } else { None }) {
                (_, None | Some('%')) => self.time.constant(c.to_string()),
                (_, Some(code)) => self.code(code)?,
            });
        }
        Ok(Op::Concat.call(pieces, self.time.span))
    }

    fn code(&self, code: char) -> Result<Expr, String> {
        Ok(match code {
            _ if "YymdHIMSaAbBp".contains(code) => self.part(code),
            'x' => self.format("%m/%d/%y")?,
            'X' => self.format("%H:%M:%S")?,
            'c' => {
                let day = self.number('d');
                let gap = day.clone().with_value(Op::Less, 10).choose(day.constant("  "), day.constant(" "));
                self.format("%a %b")?.with(Op::Concat, [gap, day.apply(Op::ToString), self.format(" %X %Y")?])
            }
            'w' => self.weekday().apply(Op::ToString),
            'j' => self.days_into_year().with_value(Op::Add, 1).with_value(Op::Pad, 3),
            'U' => self.week(self.weekday()),
            'W' => self.week(self.weekday().with_value(Op::Add, 6).with_value(Op::Modulo, 7)),
            _ => return Err(format!("Terraform has no counterpart of the time format `%{code}`")),
        })
    }

    fn part(&self, code: char) -> Expr {
        let time = self.time;
        Op::FormatTime
            .call([time.constant(format!("%{code}")), time.constant(self.offset), time.clone()], time.span)
    }

    fn number(&self, code: char) -> Expr {
        self.part(code).apply(Op::ToNumber)
    }

    fn weekday(&self) -> Expr {
        let numbers = WEEKDAYS.iter().zip(0..).map(|(name, number)| (*name, self.time.constant(number)));
        Expr::record(numbers, self.time.span).with(Op::Index, [self.part('a')])
    }

    /// Every fourth year is a leap year until 2100.
    fn days_into_year(&self) -> Expr {
        let time = self.time;
        let before = time
            .constant(DAYS_BEFORE_MONTH.to_vec())
            .with(Op::Index, [self.number('m').with_value(Op::Subtract, 1)]);
        let is_past_leap_day = self
            .number('Y')
            .with_value(Op::Modulo, 4)
            .equals(0)
            .and(time.constant(2).with(Op::Less, [self.number('m')]));
        before
            .with(Op::Add, [self.number('d')])
            .with(Op::Subtract, [is_past_leap_day.choose(time.constant(0), time.constant(1))])
    }

    fn week(&self, days_into_week: Expr) -> Expr {
        let days = self.days_into_year().with_value(Op::Add, 7).with(Op::Subtract, [days_into_week]);
        days.with_value(Op::Divide, 7).apply(Op::Floor).with_value(Op::Pad, 2)
    }
}
