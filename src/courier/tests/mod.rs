mod inviting;
mod keeping;
mod playing;
mod relay;
mod troubles;
mod world;
