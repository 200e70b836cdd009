//! Snapshots of disks, the schedules that take them, and images that are made of a server or a snapshot.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod times;
mod write;

use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::model::{
    Addition, Attributes, Concept, Each, Labels, Link, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge_associations)],
};

/// A copy of a volume as it is when the stack is created.
struct Snapshot {
    labels: Labels,
    volume: Link,
}

fields!(Snapshot { labels } except { volume });

impl Concept for Snapshot {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        let volume = out.required_id(Some(self.volume.take()), "disk");
        Some(writer.snapshot(&mut self.labels, volume, out))
    }
}

/// An image for new servers. It is made of the server if it has one, and else of the snapshot.
struct Image {
    labels: Labels,
    server: Option<Link>,
    snapshot: Option<Link>,
}

fields!(Image { labels, server: "the server of an image", snapshot: "the snapshot of an image" });

impl Concept for Image {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.image(self, out)
    }
}

/// Takes snapshots of its volumes every week.
struct Schedule {
    labels: Labels,
    /// A list, from 1 for Monday to 7 for Sunday.
    weekdays: Expr,
    /// A list of full hours in Beijing, which is 8 hours ahead of UTC.
    hours: Expr,
    /// How long a snapshot is kept; [`Schedule::FOR_EVER`] or more.
    days: Expr,
    volumes: Vec<Each<Link>>,
}

impl Schedule {
    const FOR_EVER: i64 = -1;
}

fields!(Schedule { labels, volumes: "the disks of a snapshot policy" } except { weekdays, hours, days });

impl Concept for Schedule {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.schedule(self, out)
    }
}

fn merge_associations(model: &mut Model, cx: &mut Mapper) {
    let is_supported = writer(cx.target).is_some();
    Addition::merge_all(model, is_supported, |schedule: &mut Schedule| Some(&mut schedule.volumes), cx);
}
