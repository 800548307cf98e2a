//! A way to a server on loopback that can be cut.

use std::{
    io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

struct Route {
    target: Option<SocketAddr>,
    streams: Vec<TcpStream>,
    connections: usize,
}

pub struct Proxy {
    pub address: String,
    route: Arc<Mutex<Route>>,
}

impl Proxy {
    pub fn to(target: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let route = Arc::new(Mutex::new(Route { target: Some(target), streams: Vec::new(), connections: 0 }));
        let shared = route.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut route = shared.lock().unwrap();
                route.connections += 1;
                let Some(far) = route.target.and_then(|target| TcpStream::connect(target).ok()) else {
                    continue;
                };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    to.set_nodelay(true).ok();
                    thread::spawn(move || io::copy(&mut from, &mut to).and(to.shutdown(Shutdown::Both)));
                }
                route.streams.extend([near, far]);
            }
        });
        Self { address, route }
    }

    /// Cuts every connection. New ones go to this server, or nowhere.
    pub fn reroute(&self, target: Option<SocketAddr>) {
        let mut route = self.route.lock().unwrap();
        route.target = target;
        route.streams.drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }

    pub fn connections(&self) -> usize {
        self.route.lock().unwrap().connections
    }
}
