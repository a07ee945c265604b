mod inviting;
mod keeping;
mod playing;
mod relay;
mod troubles;
pub(super) mod world;
