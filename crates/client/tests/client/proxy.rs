//! A way to a server on loopback that can be cut.

use std::{
    io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

struct Road {
    target: Option<SocketAddr>,
    streams: Vec<TcpStream>,
    visits: usize,
}

pub struct Proxy {
    pub address: String,
    road: Arc<Mutex<Road>>,
}

impl Proxy {
    pub fn to(target: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let road = Arc::new(Mutex::new(Road { target: Some(target), streams: Vec::new(), visits: 0 }));
        let shared = road.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut road = shared.lock().unwrap();
                road.visits += 1;
                let Some(far) = road.target.and_then(|target| TcpStream::connect(target).ok()) else {
                    continue;
                };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    to.set_nodelay(true).ok();
                    thread::spawn(move || io::copy(&mut from, &mut to).and(to.shutdown(Shutdown::Both)));
                }
                road.streams.extend([near, far]);
            }
        });
        Self { address, road }
    }

    /// Cuts every connection. New ones go to this server, or nowhere.
    pub fn reroute(&self, target: Option<SocketAddr>) {
        let mut road = self.road.lock().unwrap();
        road.target = target;
        road.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }

    pub fn visits(&self) -> usize {
        self.road.lock().unwrap().visits
    }
}
