mod damage;
#[cfg(unix)]
mod full_disk;
mod harm;
mod ordinary;
mod replace;
mod rescue;
mod samples;
