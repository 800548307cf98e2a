//! The real program, in a process of its own.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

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
        let mut command = Self::command(database);
        let mut child =
            command.args(["--listen", "127.0.0.1:0"]).args(flags).stderr(Stdio::piped()).spawn().unwrap();
        let (mut output, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        while !log.contains("listening on http://") {
            assert!(output.read_line(&mut log).unwrap() > 0, "the server did not start:\n{log}");
        }
        let address =
            log.rsplit("http://").next().unwrap().split(['"', '\n']).next().unwrap().parse().unwrap();
        let log = std::thread::spawn(move || output.read_to_string(&mut log).map(|_| log).unwrap());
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
