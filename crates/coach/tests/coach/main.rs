mod claims;
mod common;
mod danger;
mod drills;
mod explanations;
mod lessons;
mod puzzles;
mod review;
