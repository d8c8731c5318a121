//! Gives the Windows program its icon, its manifest and its stack. Other systems need nothing.

use std::env;

/// What Linux and macOS give the main thread. Windows would give it 1 or 2 MiB.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    println!("cargo::rustc-link-arg-bins={}{STACK_BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    #[cfg(feature = "window")]
    add_resources();
}

/// The resource compiler comes with the C compiler. Without it the game still builds and plays.
#[cfg(feature = "window")]
fn add_resources() {
    println!("cargo::rerun-if-changed=assets/desktop");
    let added = winresource::WindowsResource::new()
        .set("ProductName", "Hoverslam")
        .set("FileDescription", "Hoverslam")
        .set_icon("assets/desktop/hoverslam.ico")
        .set_manifest(include_str!("assets/desktop/hoverslam.manifest"))
        .compile_for("hoverslam");
    if let Err(cause) = added {
        println!("cargo::warning=hoverslam.exe will have no icon, as the resource compiler failed: {cause}");
    }
}
