//! When a database is backed up, and for how long the backups are kept.

use crate::ir::{Expr, Op, Resource};
use crate::map::engine::props::Props;
use crate::map::model::lower::values::block;
use crate::map::model::{Lifter, LowerContext, fields};
use crate::source::Span;

const WEEK: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

#[derive(Default)]
pub struct Backups {
    pub days: Option<Expr>,
    /// The hour in UTC in which they start.
    pub hour: Option<Expr>,
    /// A list, from 1 for Monday to 7 for Sunday.
    pub weekdays: Option<Expr>,
}

fields!(Backups {
    days: "the retention of backups",
    hour: "the time of backups",
    weekdays: "the days of backups"
});

impl Backups {
    /// What Alibaba Cloud keeps by default.
    const USUAL_DAYS: i64 = 7;
    /// Two o'clock at night in China.
    const USUAL_HOUR: i64 = 18;

    /// As ROS states them for every kind of database.
    pub fn of_ros(lifter: &mut Lifter, props: &mut Props) -> Self {
        let number = |day: Expr| day.constant(WEEK.to_vec()).with(Op::IndexOf, [day]).with_value(Op::Add, 1);
        let days =
            props.take("PreferredBackupPeriod").map(|days| match lifter.cx.env.ty(&days).is_scalar() {
                true => days.map_present(|days| days.with_value(Op::Split, ",")),
                false => days,
            });
        Self {
            days: props.number("BackupRetentionPeriod"),
            hour: lifter
                .text(props, "PreferredBackupTime")
                .map(|window| lifter.fold(window.map_present(first_hour))),
            weekdays: days.map(|days| lifter.fold(days.map_present(|days| days.map_items(number)))),
        }
    }

    /// The start and the end of the window, each as `18:00` and `suffix`.
    pub fn take_window(&mut self, suffix: &str, span: Span) -> [Expr; 2] {
        let hour = self.hour.take().unwrap_or(Expr::absent(span)).or_value(Self::USUAL_HOUR);
        let next = hour.clone().with_value(Op::Add, 1).with_value(Op::Modulo, 24);
        [hour, next].map(|hour| hour.with_value(Op::Pad, 2).with_value(Op::Concat, format!(":00{suffix}")))
    }

    /// The days by their English names.
    pub fn take_weekday_names(&mut self) -> Option<Expr> {
        let name = |day: Expr| day.constant(WEEK.to_vec()).with(Op::Index, [day.with_value(Op::Subtract, 1)]);
        self.weekdays.take().map(|days| days.map_present(|days| days.map_items(name)))
    }

    /// The window as Alibaba Cloud spells it, if the source has one.
    pub fn take_alibaba_window(&mut self) -> Option<Expr> {
        let span = self.hour.as_ref()?.span;
        let [start, end] = self.take_window("Z", span);
        let end = end.with(Op::Replace, ["00:00Z", "24:00Z"].map(|text| Expr::literal(text, span)));
        Some(start.with(Op::Concat, [end.constant("-"), end]))
    }

    /// The block `backup_strategy` of the huaweicloud provider, if the source says anything.
    pub fn take_huawei_strategy(&mut self, out: &LowerContext) -> Option<Expr> {
        self.days.as_ref().or(self.hour.as_ref()).or(self.weekdays.as_ref())?;
        let [start, end] = self.take_window("", out.span());
        let listed = |days: Expr| days.map_items(|day| day.apply(Op::ToString)).with_value(Op::Join, ",");
        let members = [
            ("keep_days", self.days.take().or(Some(out.literal(Self::USUAL_DAYS)))),
            ("start_time", Some(start.with(Op::Concat, [out.literal("-"), end]))),
            ("period", self.weekdays.take().map(|days| days.map_present(listed))),
        ];
        Some(block(members, out))
    }

    /// As `baiducloud_rds_instance` states them. Its weeks start with 0 for Sunday.
    pub fn of_baidu(lifter: &mut Lifter, props: &mut Props) -> Self {
        let number = |day: Expr| day.clone().equals("0").choose(day.constant(7), day.apply(Op::ToNumber));
        let numbers = |days: Expr| days.with_value(Op::Split, ",").map_items(number);
        Self {
            days: props.number("expire_in_days"),
            hour: lifter.text(props, "backup_time").map(|time| lifter.fold(time.map_present(first_hour))),
            weekdays: lifter.text(props, "backup_days").map(|days| lifter.fold(days.map_present(numbers))),
        }
    }

    /// Sets the backup policy of a `baiducloud_rds_instance`, whose provider sends all of it at once.
    pub fn write_baidu_policy(&mut self, instance: &mut Resource, out: &LowerContext) {
        let days = self.days.take();
        if self.hour.is_none() && self.weekdays.is_none() {
            return instance.set("expire_in_days", days);
        }
        let absent = || Expr::absent(out.span());
        let weekdays = self.weekdays.take().unwrap_or_else(absent).or_value(Vec::from_iter(1..=7_i64));
        let numbers = weekdays.map_items(|day| day.with_value(Op::Modulo, 7).apply(Op::ToString));
        let [start, _] = self.take_window(":00Z", out.span());
        instance.set("backup_days", numbers.apply(Op::Sort).with_value(Op::Join, ","));
        instance.set("backup_time", start);
        instance.set("expire_in_days", days.unwrap_or_else(absent).or_value(Self::USUAL_DAYS));
    }
}

/// The hour in which a window such as `18:00Z-19:00Z` starts.
pub fn first_hour(window: Expr) -> Expr {
    let rest = [window.constant("^0?([0-9]+):.*"), window.constant("${1}")];
    window.with(Op::ReplaceMatches, rest).apply(Op::ToNumber)
}
