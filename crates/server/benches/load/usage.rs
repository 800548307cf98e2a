//! What a process has used, from `/proc`.

use std::fs::read_to_string;

use crate::postgres::Cluster;

const TICKS_A_SECOND: f64 = 100.0;

/// The most that has been resident.
pub fn mebibytes(process: u32) -> f64 {
    let status = read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Of a processor's time, with that of the children that have ended.
pub fn seconds(process: u32) -> f64 {
    let stat = read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    fields.skip(11).take(4).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
}

pub fn postgres_seconds(cluster: &Cluster) -> f64 {
    let file = read_to_string(format!("{}/data/postmaster.pid", cluster.folder)).unwrap();
    let first = file.lines().next().unwrap();
    let children = read_to_string(format!("/proc/{first}/task/{first}/children")).unwrap();
    children.split_whitespace().chain([first]).map(|process| seconds(process.parse().unwrap())).sum()
}
