//! Gives the Windows program its icon, name, version and manifest.

use std::path::Path;

const ICON: &str = "../../assets/icon.png";
const MANIFEST: &str = "windows.manifest";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}\ncargo::rerun-if-changed={MANIFEST}");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("windows") {
        return Ok(());
    }
    let icon = Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()).join("vivarium.ico");
    std::fs::write(&icon, ico(&std::fs::read(ICON)?))?;
    winresource::WindowsResource::new()
        // Windows looks for a saver's icon at 100, and for its name in string 1.
        .set_icon_with_id(&icon.to_string_lossy(), "100")
        .append_rc_content("STRINGTABLE { 1, \"Vivarium\" }")
        .set("ProductName", "Vivarium")
        .set("FileDescription", "Vivarium")
        .set_manifest(&std::fs::read_to_string(MANIFEST)?)
        .compile()
}

/// An icon file of one PNG. A width and height of 0 mean 256.
fn ico(png: &[u8]) -> Vec<u8> {
    let one_icon = [0, 0, 1, 0, 1, 0];
    let one_plane_of_32_bits = [0, 0, 0, 0, 1, 0, 32, 0];
    let start = (one_icon.len() + one_plane_of_32_bits.len() + 8) as u32;
    [&one_icon[..], &one_plane_of_32_bits, &(png.len() as u32).to_le_bytes(), &start.to_le_bytes(), png]
        .concat()
}
