mod cheats;
mod crossing;
mod formats;
mod party;
mod simulation;
