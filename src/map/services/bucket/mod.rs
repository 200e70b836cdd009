//! Buckets of object storage.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use super::managed::StorageClass;
use crate::ir::Expr;
use crate::map::model::Link;
use crate::map::model::{
    Attributes, Choice, Concept, Each, LowerContext, ModelPart, Service, Unwritten, fields,
};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[],
};

pub struct Bucket {
    pub name: Option<Expr>,
    /// A map of strings.
    pub tags: Option<Expr>,
    /// Whether anyone may read an object. Nobody may ever list them.
    pub is_public: Expr,
    /// Whether anyone may also write and delete one.
    pub is_writable: Expr,
    /// Whether nothing in it can be made public later.
    pub blocks_public_access: Option<Expr>,
    pub class: Choice<StorageClass>,
    pub is_zone_redundant: Option<Expr>,
    pub is_versioned: Option<Expr>,
    pub is_encrypted: Option<Expr>,
    /// Without it, the objects are encrypted with a key that the service keeps.
    pub key: Option<Link>,
    pub life_cycle: Vec<Each<LifeCycleRule>>,
    /// Whether deleting the bucket deletes its objects, rather than fails.
    pub is_emptied: Option<Expr>,
    pub cors: Vec<Each<CorsRule>>,
}

fields!(Bucket {
    name: "a name",
    tags: "tags",
    is_public: "public reading" unless false,
    is_writable: "public writing" unless false,
    blocks_public_access: "a block on public access" unless false,
    class: "a storage class",
    is_zone_redundant: "redundancy across zones" unless false,
    is_versioned: "versioning" unless false,
    is_encrypted: "encryption" unless false,
    is_emptied: "deleting the objects with their bucket" unless false,
    key: "the key of a bucket",
    life_cycle: "a life cycle rule",
    cors: "a CORS rule",
});

impl Concept for Bucket {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::writer(out.cx.target)?.bucket(self, out))
    }
}

/// Lets web pages of other origins call the bucket.
pub struct CorsRule {
    /// Its origins, methods, allowed headers, exposed headers, and the seconds that an answer is cached.
    pub values: [Option<Expr>; 5],
    pub span: Span,
}

impl ModelPart for CorsRule {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        unwritten.add(what, self.span);
    }
}

/// Deletes the objects under a prefix, or moves them to cheaper storage, some days after they are written.
pub struct LifeCycleRule {
    pub name: Option<Expr>,
    pub is_enabled: Expr,
    pub prefix: Expr,
    pub expiration_days: Option<Expr>,
    /// After which an upload that is not finished is given up.
    pub upload_days: Option<Expr>,
    /// The days, and the class.
    pub transitions: Vec<Each<(Expr, Choice<StorageClass>)>>,
}

impl ModelPart for LifeCycleRule {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        unwritten.add(what, self.prefix.span);
    }
}
