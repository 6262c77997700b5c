//! Raw video for ffmpeg: 4:2:0 in BT.601's limited range, which is what readers of this format assume.

use std::io::Write;

use glam::UVec2;
use render::gpu::Picture;

use super::Film;

/// BT.601 in 16-bit fixed point.
const LUMA: [i32; 3] = [16_829, 33_039, 6_416];
const BLUENESS: [i32; 3] = [-9_714, -19_070, 28_784];
const REDNESS: [i32; 3] = [28_784, -24_103, -4_681];

pub struct Y4m {
    size: UVec2,
    frame_rate: u32,
}

impl Y4m {
    pub fn new(size: UVec2, frame_rate: u32) -> Self {
        Self { size, frame_rate }
    }
}

impl Film for Y4m {
    fn frame_seconds(&self) -> f64 {
        1.0 / f64::from(self.frame_rate)
    }

    fn write(
        self,
        pictures: impl Iterator<Item = anyhow::Result<Picture>>,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let width = self.size.x as usize;
        let mut encoder =
            y4m::encode(width, self.size.y as usize, y4m::Ratio::new(self.frame_rate as usize, 1))
                .with_colorspace(y4m::Colorspace::C420jpeg)
                .append_vendor_extension(y4m::VendorExtensionString::new(b"COLORRANGE=LIMITED".into())?)
                .write_header(out)
                .map_err(unwrap_io)?;
        let mut planes: [Vec<u8>; 3] = Default::default();
        for picture in pictures {
            convert(&picture?.pixels, width, &mut planes);
            encoder
                .write_frame(&y4m::Frame::new(planes.each_ref().map(Vec::as_slice), None))
                .map_err(unwrap_io)?;
        }
        Ok(())
    }
}

/// The crate's error hides the cause's kind, and a closed pipe must be told from a failure.
fn unwrap_io(error: y4m::Error) -> anyhow::Error {
    if let y4m::Error::IoError(cause) = error { cause.into() } else { error.into() }
}

fn convert(pixels: &[[u8; 4]], width: usize, [luma, blueness, redness]: &mut [Vec<u8>; 3]) {
    let weigh = |weights: [i32; 3], colour: [i32; 3], shift: u32, zero: i32| {
        let sum = weights[0] * colour[0] + weights[1] * colour[1] + weights[2] * colour[2];
        (zero + ((sum + (1 << (shift - 1))) >> shift)) as u8
    };
    luma.clear();
    luma.extend(pixels.iter().map(|&[r, g, b, _]| weigh(LUMA, [r, g, b].map(i32::from), 16, 16)));
    blueness.clear();
    redness.clear();
    for rows in pixels.chunks(2 * width) {
        // An odd last row or column counts twice.
        let (upper, lower) = (&rows[..width], &rows[rows.len() - width..]);
        for (upper, lower) in upper.chunks(2).zip(lower.chunks(2)) {
            let block = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
            let sum =
                std::array::from_fn(|channel| block.iter().map(|pixel| i32::from(pixel[channel])).sum());
            blueness.push(weigh(BLUENESS, sum, 18, 128));
            redness.push(weigh(REDNESS, sum, 18, 128));
        }
    }
}
