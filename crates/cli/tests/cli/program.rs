//! Running the program, to its end or in conversation.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_fanorona-cli");

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// What a run that succeeds prints.
pub fn output(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(arguments, input.as_ref());
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The same for arguments without spaces, and no input.
pub fn command(line: &str) -> String {
    output(&line.split(' ').collect::<Vec<_>>(), "")
}

/// What a run that fails, without panicking, says about it.
pub fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments, b"");
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments:?}: {}: {text}", output.status);
    text
}

/// A file that a run has written.
pub fn written(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))).unwrap()
}

pub struct Conversation {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Conversation {
    pub fn start() -> Conversation {
        let mut child = spawn(&[]);
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Conversation { child, lines }
    }

    /// Sends `text`, and reads up to and including the first line that starts with `awaited`.
    pub fn ask(&mut self, text: &str, awaited: &str) -> Vec<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{text}").unwrap();
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| line.starts_with(awaited)) {
            lines.push(self.lines.next().expect("the program is still running").unwrap());
        }
        lines
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
