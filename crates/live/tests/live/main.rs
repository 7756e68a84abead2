mod channel;
mod class;
mod game;
mod network;
mod player;
