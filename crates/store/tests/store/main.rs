mod damage;
#[cfg(unix)]
mod full_disk;
mod harm;
mod kills;
mod older_games;
mod ordinary;
mod replace;
mod samples;
