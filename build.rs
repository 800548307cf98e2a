//! Gives the Windows program its icon and its name.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/fanorona.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Fanorona").set("FileDescription", "Fanorona").compile()
}
