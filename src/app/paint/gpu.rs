//! Hands a canvas to the graphics driver.

use std::sync::LazyLock;
use std::thread;

use anyhow::anyhow;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::atlas::{Atlas, HEIGHT, WIDTH};
use super::batch::Batch;
use super::patch::Patch;
use super::{Canvas, Shader};

static FIXED_PATCHES: LazyLock<Vec<Patch>> = LazyLock::new(Atlas::fixed_patches);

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

const UNTEXTURED: &str = "#version 100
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
    untextured: Material,
    atlas: Material,
    texture: Texture2D,
}

/// A rendered frame, kept in a texture so that it can be shown again or read back.
pub(crate) struct Still(RenderTarget);

impl Still {
    pub fn fits(&self, canvas: &Canvas) -> bool {
        self.0.texture.size() == (canvas.size * canvas.scale).round()
    }

    /// Reads the pixels back, with the bottom row first.
    pub fn pixels(&self) -> Image {
        self.0.texture.get_texture_data()
    }
}

impl Gpu {
    /// Starts to compute the sprites on another thread, which can be done while the driver loads.
    pub fn prepare() {
        thread::spawn(|| LazyLock::force(&FIXED_PATCHES));
    }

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
        let gpu = Self {
            copy: material(COPY, false)?,
            untextured: material(UNTEXTURED, true)?,
            atlas: material(ATLAS, true)?,
            texture,
        };
        gpu.upload(FIXED_PATCHES.clone());
        Ok(gpu)
    }

    /// Queues the canvas for the window.
    pub fn show(&self, canvas: &mut Canvas) {
        self.draw(canvas, None);
    }

    /// Renders the canvas off screen, whatever the size of the window. `spare` is reused if its size is right.
    pub fn render(&self, canvas: &mut Canvas, spare: Option<Still>) -> Still {
        let spare = spare.filter(|still| still.fits(canvas));
        let target = spare.map_or_else(|| new_target(canvas.size * canvas.scale), |still| still.0);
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

    fn upload(&self, patches: Vec<Patch>) {
        for patch in patches {
            let [left, top, width, height] = patch.place.map(|pixels| pixels as i32);
            let image = Image { bytes: patch.rgba, width: width as u16, height: height as u16 };
            self.texture.update_part(&image, left, top, width, height);
        }
    }

    fn draw(&self, canvas: &mut Canvas, target: Option<RenderTarget>) {
        self.upload(std::mem::take(&mut canvas.atlas.patches));
        let (size, scale) = (canvas.size, canvas.scale);
        for image in canvas.batches().iter().filter_map(|batch| batch.image.as_ref()) {
            image.target.get_or_init(|| {
                let target = new_target(image.size * scale);
                self.queue(&image.batches.take(), image.size, scale, Some(target.clone()));
                target
            });
        }
        self.queue(canvas.batches(), size, scale, target);
    }

    /// Queues the batches for drawing. `size` is in points, and `scale` is the number of pixels per point.
    fn queue(&self, batches: &[Batch], size: Vec2, scale: f32, render_target: Option<RenderTarget>) {
        // macroquad flips the picture vertically for the window, but not for a render target.
        let is_off_screen = render_target.is_some();
        let flip = if is_off_screen { -1.0 } else { 1.0 };
        let zoom = vec2(2.0, 2.0 * flip) / size;
        set_camera(&Camera2D { target: size / 2.0, zoom, render_target, ..Default::default() });
        if is_off_screen {
            clear_background(BLANK);
        }
        let pixels = |points: f32| (points * scale).round() as i32;
        for batch in batches {
            gl_use_material(match batch.shader {
                Shader::Untextured => &self.untextured,
                Shader::Atlas => &self.atlas,
            });
            let image = batch.image.as_ref().and_then(|image| image.target.get());
            // SAFETY: the handle is used for these calls alone, and nothing else calls macroquad meanwhile.
            let gl = unsafe { get_internal_gl() }.quad_gl;
            gl.scissor(
                batch.clip.map(|clip| (pixels(clip.x), pixels(clip.y), pixels(clip.w), pixels(clip.h))),
            );
            gl.texture(Some(image.map_or(&self.texture, |target| &target.texture)));
            gl.geometry(&batch.vertices, &batch.indices);
        }
    }
}

fn new_target(pixels: Vec2) -> RenderTarget {
    let pixels = pixels.round().max(Vec2::ONE);
    let options = RenderTargetParams { sample_count: 0, depth: false };
    let target = render_target_ex(pixels.x as u32, pixels.y as u32, options);
    target.texture.set_filter(FilterMode::Nearest);
    target
}
