//! The `id` that a request may carry, and that its answer repeats.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A longer one is not repeated, or a client could fill the server's memory with its own answers.
const MAX_BYTES: usize = 200;

/// Any JSON value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RequestId(Value);

#[derive(Deserialize)]
struct IdOnly {
    id: RequestId,
}

#[derive(Serialize)]
struct WithId<'a, T> {
    #[serde(flatten)]
    message: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RequestId>,
}

impl RequestId {
    /// That of a request or an answer, even of one that cannot be read otherwise.
    pub fn of(text: &str) -> Option<RequestId> {
        let IdOnly { id } = serde_json::from_str(text).ok()?;
        (id.0.to_string().len() <= MAX_BYTES).then_some(id)
    }
}

impl From<u64> for RequestId {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

pub(crate) fn to_json(message: &impl Serialize, id: Option<&RequestId>) -> String {
    serde_json::to_string(&WithId { message, id }).expect("a message is plain data")
}
