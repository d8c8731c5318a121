//! Hands a canvas to the graphics driver.

use anyhow::anyhow;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::{HEIGHT, WIDTH};
use super::{Canvas, Shader};

/// The size of a batch. Every draw call keeps buffers this large.
pub(crate) const MAX_VERTICES: usize = 8192;
pub(crate) const MAX_INDICES: usize = 6 * MAX_VERTICES;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 normal;
varying highp vec2 uv;
varying highp vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord;
    color = normal;
}";

const WASH: &str = "#version 100
precision highp float;
varying vec4 color;
void main() {
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    gl_FragColor = vec4(color.rgb + grain / 255.0, color.a);
}";

const ATLAS: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

const COPY: &str = "#version 100
precision highp float;
varying vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

pub(crate) struct Gpu {
    copy: Material,
    wash: Material,
    atlas: Material,
    texture: Texture2D,
}

/// A finished picture, kept by the driver.
pub(crate) struct Still(RenderTarget);

impl Still {
    pub fn fits(&self, canvas: &Canvas) -> bool {
        self.0.texture.size() == (canvas.size * canvas.scale).round()
    }

    /// The rows come bottom first.
    pub fn pixels(&self) -> Image {
        self.0.texture.get_texture_data()
    }
}

impl Gpu {
    pub fn new() -> anyhow::Result<Self> {
        let material = |fragment, blends: bool| {
            let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            let color_blend = blends.then(|| BlendState::new(Equation::Add, BlendFactor::One, over));
            let pipeline_params = PipelineParams { color_blend, ..Default::default() };
            let parameters = MaterialParams { pipeline_params, ..Default::default() };
            load_material(ShaderSource::Glsl { vertex: VERTEX, fragment }, parameters)
                .map_err(|cause| anyhow!("the graphics driver refused a shader: {cause}"))
        };
        let texture = Texture2D::from_rgba8(WIDTH as u16, HEIGHT as u16, &vec![0; 4 * WIDTH * HEIGHT]);
        Ok(Self {
            copy: material(COPY, false)?,
            wash: material(WASH, true)?,
            atlas: material(ATLAS, true)?,
            texture,
        })
    }

    /// Queues the canvas for the window.
    pub fn show(&self, canvas: &mut Canvas) {
        self.draw(canvas, None);
    }

    /// Draws the canvas out of sight, whatever the size of the window. `spare` is reused if its size is right.
    pub fn render(&self, canvas: &mut Canvas, spare: Option<Still>) -> Still {
        let target = spare.filter(|still| still.fits(canvas)).map_or_else(
            || {
                let pixels = (canvas.size * canvas.scale).round();
                let options = RenderTargetParams { sample_count: 0, depth: false };
                let target = render_target_ex(pixels.x as u32, pixels.y as u32, options);
                target.texture.set_filter(FilterMode::Nearest);
                target
            },
            |still| still.0,
        );
        self.draw(canvas, Some(target.clone()));
        // Changing the camera is what makes macroquad draw what it has queued.
        set_default_camera();
        Still(target)
    }

    /// Queues a finished picture for the window, which costs a software driver far less than drawing it.
    pub fn show_still(&self, still: &Still) {
        set_camera(&Camera2D { target: Vec2::splat(0.5), zoom: Vec2::splat(2.0), ..Default::default() });
        gl_use_material(&self.copy);
        let whole = DrawTextureParams { dest_size: Some(Vec2::ONE), flip_y: true, ..Default::default() };
        draw_texture_ex(&still.0.texture, 0.0, 0.0, WHITE, whole);
    }

    fn draw(&self, canvas: &mut Canvas, render_target: Option<RenderTarget>) {
        for patch in canvas.atlas.patches.drain(..) {
            let [left, top, width, height] = patch.place.map(|pixels| pixels as i32);
            let image = Image { bytes: patch.rgba, width: width as u16, height: height as u16 };
            self.texture.update_part(&image, left, top, width, height);
        }
        // macroquad turns the picture over for the window, but not for a target.
        let flip = if render_target.is_some() { -1.0 } else { 1.0 };
        let zoom = vec2(2.0, 2.0 * flip) / canvas.size;
        set_camera(&Camera2D { target: canvas.size / 2.0, zoom, render_target, ..Default::default() });

        let scale = canvas.scale;
        let pixels = |points: f32| (points * scale).round() as i32;
        for batch in canvas.batches() {
            gl_use_material(match batch.shader {
                Shader::Wash => &self.wash,
                Shader::Atlas => &self.atlas,
            });
            // SAFETY: the handle is used for these calls alone, and nothing else calls macroquad meanwhile.
            let gl = unsafe { get_internal_gl() }.quad_gl;
            gl.scissor(
                batch.clip.map(|clip| (pixels(clip.x), pixels(clip.y), pixels(clip.w), pixels(clip.h))),
            );
            gl.texture(Some(&self.texture));
            gl.geometry(&batch.vertices, &batch.indices);
        }
    }
}
