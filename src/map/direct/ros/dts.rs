//! Data transmission. ROS configures a job and then buys an instance for it; the provider buys the
//! instance first, and configures the job on it.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-dts-instance", Custom(instance)),
    ("ros-dts-job", Adjust(job)),
    ("ros-dts-subscription", Adjust(subscription)),
];

/// The job that `instance` is bought for, if the instance can be created before it.
fn job_of(instance: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
    let mut order = cx.sources[&instance].clone();
    let job_id = order.properties.shift_remove("JobId")?;
    let types = ["ALIYUN::DTS::SynchronizationJob2", "ALIYUN::DTS::MigrationJob2"];
    let id = types.iter().find_map(|job| source_of(&job_id, job, cx))?;
    let job = &cx.sources[&id];
    order.depends_on.clear();
    let is_free = job.count.is_none() && order.count.is_none() && !job.has("DtsInstanceId");
    (is_free && !cx.env.referenced(&order).into_iter().any(|read| cx.waits_for(read, id))).then_some(id)
}

fn job(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let instances = referring(draft.id, "ALIYUN::DTS::Instance", "JobId", cx);
    let instance = instances.iter().copied().find(|instance| job_of(*instance, cx) == Some(draft.id));
    let id = instance.map(|id| Expr::attribute(id, "InstanceId", None, draft.props.span));
    draft.resource.set("dts_instance_id", id);
}

fn instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.props.span);
    let Some(job) = job_of(id, cx) else {
        let instance = draft.filled(cx).emit(cx);
        return cx.publish(id, "JobId", instance.attribute("job_id"));
    };
    draft.props.take("JobId");
    let starts = draft.props.flag("AutoStart");
    if starts.is_none_or(|starts| cx.env.constant(&starts) != Some(true.into())) {
        let message = "the provider configures the job on an instance that is already bought, which starts it whatever `AutoStart` says";
        cx.diagnostics.add(Code::UnmappedProperty, span, message);
    }
    draft.resource.depends_on.retain(|on| !cx.waits_for(on.resource, job));
    let mut draft = draft.filled(cx);

    // The service would take the arguments that the order lacks from the job.
    let mut configured = cx.props(job);
    for (side, prefix) in [("SourceEndpoint", "source"), ("DestinationEndpoint", "destination")] {
        let mut endpoint = configured.nested(side, &cx.env);
        let engine = endpoint.text("EngineName").zip(cx.table("dts_order_engines"));
        let engine = engine.map(|(engine, table)| cx.translate(engine, "dts_order_engines", table));
        for (argument, value) in [("region", endpoint.take("Region")), ("endpoint_engine_name", engine)] {
            if let Some(value) = value {
                draft.resource.properties.entry(format!("{prefix}_{argument}").into()).or_insert(value);
            }
        }
        endpoint.discard();
    }
    configured.discard();
    draft.emit(cx);
    cx.publish(id, "JobId", Expr::attribute(job, "DtsJobId", None, span));
}

fn subscription(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    take_supported(props, "SourceEndpointInstanceType", &["MySQL"], "the provider is told to read MySQL", cx);
    let sid = resource.get_or_null("source_endpoint_oracle_sid");
    let is_mysql = sid.apply(Op::ToString).or_value("").equals("");
    resource.set("source_endpoint_engine_name", is_mysql.choose_value("MySQL", "Oracle"));
    resource.set("source_endpoint_region", Kind::Context(Context::Region).at(props.span));
}
