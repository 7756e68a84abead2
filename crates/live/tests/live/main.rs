mod channel;
mod class;
mod devices;
mod game;
mod network;
mod pairing;
mod player;
