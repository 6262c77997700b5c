//! A few lines of text, rasterised once for each wording.

use ab_glyph::{Font, FontRef, ScaleFont};
use glam::{UVec2, Vec2, Vec3, Vec4};

use crate::gpu::{Binding, Bindings, Blend, Shader, Texture, Uniform, sampler};
use crate::{Stage, shader, uniform_struct};

pub(super) const SHADER: Shader = shader!(["painters/label.wgsl"], LabelUniform);

/// Twice the usual size on a 1080-line screen, so that it is sharp on 4K and clean when halved.
const LINE_TEXELS: f32 = 56.0;
/// In lines: the clear border, and the distance between tab stops.
const MARGIN: Vec2 = Vec2::new(0.6, 0.35);
const TAB_STOP: f32 = 5.5;
const LINE_PITCH: f32 = 1.3;

uniform_struct! {
    struct LabelUniform {
        origin: Vec2,
        size: Vec2,
        /// The alpha is the opacity of the dark plate behind the text.
        colour: Vec4,
    }
}

pub struct Label {
    pipeline: wgpu::RenderPipeline,
    uniform: Uniform<LabelUniform>,
    bindings: Bindings,
    text: String,
    texels: UVec2,
}

impl Label {
    pub fn new(stage: &Stage, text: &str) -> Self {
        let uniform = Uniform::new(&stage.gpu);
        let (bindings, texels) = Self::bind(stage, &uniform, text);
        let pipeline =
            stage.compile(&SHADER).pipeline("label").bindings(&bindings).strip().blend(Blend::Over).build();
        Self { pipeline, uniform, bindings, text: text.to_owned(), texels }
    }

    pub fn set_text(&mut self, stage: &Stage, text: &str) {
        if text != self.text {
            (self.bindings, self.texels) = Self::bind(stage, &self.uniform, text);
            text.clone_into(&mut self.text);
        }
    }

    /// Its size, border included, when a line is `line` world pixels high.
    pub fn size(&self, line: f32) -> Vec2 {
        self.texels.as_vec2() * (line / LINE_TEXELS)
    }

    /// Puts its top left corner at `origin`, on a dark plate of the given opacity.
    pub fn place(&self, stage: &Stage, origin: Vec2, line: f32, colour: Vec3, plate: f32) {
        self.uniform
            .write(&stage.gpu, &LabelUniform { origin, size: self.size(line), colour: colour.extend(plate) });
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.draw(0..4, 0..1);
    }

    fn bind(stage: &Stage, uniform: &Uniform<LabelUniform>, text: &str) -> (Bindings, UVec2) {
        let gpu = &stage.gpu;
        let (size, coverage) = lettering(text, gpu.max_side());
        let texture = Texture::new(gpu, size, wgpu::TextureFormat::R8Unorm);
        texture.write(gpu, &coverage);
        let sampler = sampler(gpu, wgpu::AddressMode::ClampToEdge);
        (Bindings::new(gpu, &[uniform.binding(), texture.binding(), Binding::Sampler(&sampler)]), size)
    }
}

/// The size of `text` in texels, and how much of each its letters cover.
pub(crate) fn lettering(text: &str, max_side: u32) -> (UVec2, Vec<u8>) {
    let font =
        FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).expect("the built-in font is whole");
    let font = font.as_scaled(LINE_TEXELS);
    let (margin, tab_stop) = (MARGIN * LINE_TEXELS, TAB_STOP * LINE_TEXELS);
    let mut outlines = Vec::new();
    let mut extent = Vec2::ZERO;
    for (row, line) in text.lines().enumerate() {
        let mut pen = Vec2::new(0.0, row as f32 * LINE_PITCH * LINE_TEXELS);
        for letter in line.chars() {
            if letter == '\t' {
                pen.x = (pen.x / tab_stop + 1.0).floor() * tab_stop;
                continue;
            }
            let mut glyph = font.scaled_glyph(letter);
            glyph.position = ab_glyph::point(margin.x + pen.x, margin.y + pen.y + font.ascent());
            pen.x += font.h_advance(glyph.id);
            outlines.extend(font.outline_glyph(glyph));
        }
        extent = extent.max(pen + Vec2::Y * LINE_TEXELS);
    }
    let size = (extent + 2.0 * margin).ceil().as_uvec2().min(UVec2::splat(max_side));
    let mut coverage = vec![0_u8; size.element_product() as usize];
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            let texel = UVec2::new(corner.x as u32 + x, corner.y as u32 + y);
            if texel.cmplt(size).all() {
                let ink = &mut coverage[(texel.y * size.x + texel.x) as usize];
                *ink = ink.saturating_add((cover * 255.0) as u8);
            }
        });
    }
    (size, coverage)
}
