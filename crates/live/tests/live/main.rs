mod channel;
mod game;
mod network;
mod player;
