//! `Vivarium.scr` and `vivarium.exe` are one program. A field in the header tells Windows whether to open a console.

use anyhow::Context;

/// From Microsoft's PE format: where the header's own offset is kept, and the field's place in the header.
const HEADER_OFFSET_AT: usize = 0x3c;
const SUBSYSTEM_AT: usize = 4 + 20 + 68;

#[derive(Clone, Copy)]
pub enum Subsystem {
    Windowed = 2,
    Console = 3,
}

impl Subsystem {
    pub fn apply(self, mut program: Vec<u8>) -> anyhow::Result<Vec<u8>> {
        let mut set = || {
            let header = u32::from_le_bytes(*program.get(HEADER_OFFSET_AT..)?.first_chunk()?) as usize;
            let header = program.get_mut(header..).filter(|header| header.starts_with(b"PE\0\0"))?;
            *header.get_mut(SUBSYSTEM_AT..)?.first_chunk_mut()? = (self as u16).to_le_bytes();
            Some(())
        };
        set().context("this is not a Windows program")?;
        Ok(program)
    }
}
