//! The real program, in a process of its own.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread::JoinHandle;

use super::client::TIMEOUT;

pub struct Program {
    pub child: Child,
    pub address: SocketAddr,
    log: Option<JoinHandle<String>>,
}

impl Program {
    pub fn command(database: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fanorona-server"));
        command.args(["--database", database]);
        command
    }

    pub fn start(database: &str, flags: &[&str]) -> Program {
        Self::run(Self::command(database).args(flags))
    }

    pub fn run(command: &mut Command) -> Program {
        let mut child = command.args(["--listen", "127.0.0.1:0"]).stderr(Stdio::piped()).spawn().unwrap();
        let (output, (sender, addresses)) = (BufReader::new(child.stderr.take().unwrap()), mpsc::channel());
        let log = std::thread::spawn(move || {
            let mut log = String::new();
            for line in output.lines().map(Result::unwrap) {
                if let Some((_, rest)) = line.split_once("listening on http://") {
                    sender.send(rest.split('"').next().unwrap().parse().unwrap()).ok();
                }
                log += &(line + "\n");
            }
            log
        });
        let Ok(address) = addresses.recv_timeout(TIMEOUT) else {
            child.kill().ok();
            child.wait().ok();
            panic!("the server did not start:\n{}", log.join().unwrap());
        };
        Program { child, address, log: Some(log) }
    }

    /// Asks it to stop, and gives its log.
    pub fn stop(mut self) -> String {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -TERM {}", self.child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(self.child.wait().unwrap().success());
        self.log.take().unwrap().join().unwrap()
    }

    pub fn kill(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}
