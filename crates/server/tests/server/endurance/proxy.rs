//! A proxy on loopback that cuts each connection after some number of bytes, in one direction or the other.

use std::net::SocketAddr;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tokio::io::{AsyncReadExt, copy};
use tokio::net::{TcpListener, TcpStream};

pub async fn start(server: SocketAddr, seed: u64) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, mut random) = (listener.local_addr().unwrap(), Xoshiro256PlusPlus::seed_from_u64(seed));
    tokio::spawn(async move {
        loop {
            let (client, _) = listener.accept().await.unwrap();
            tokio::spawn(carry(
                client,
                server,
                random.random_range(100..1500),
                random.random_range(100..8000),
            ));
        }
    });
    address
}

async fn carry(mut client: TcpStream, server: SocketAddr, most_up: u64, most_down: u64) {
    let mut server = TcpStream::connect(server).await.unwrap();
    for stream in [&client, &server] {
        stream.set_nodelay(true).ok();
    }
    let ((from_client, mut to_client), (from_server, mut to_server)) = (client.split(), server.split());
    let (mut up, mut down) = (from_client.take(most_up), from_server.take(most_down));
    tokio::select! {
        _ = copy(&mut up, &mut to_server) => {}
        _ = copy(&mut down, &mut to_client) => {}
    }
}
