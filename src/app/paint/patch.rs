//! A rectangle of pixels that is waiting to be uploaded to the atlas.

#[derive(Clone)]
pub(super) struct Patch {
    /// The left, top, width and height in the atlas, in pixels.
    pub place: [usize; 4],
    pub rgba: Vec<u8>,
}

impl Patch {
    /// `texel` gives the premultiplied grey and the opacity.
    pub fn new(place: [usize; 4], texel: impl Fn(usize, usize) -> [u8; 2]) -> Self {
        let [_, _, width, height] = place;
        let texels = (0..width * height).map(|index| texel(index % width, index / width));
        Self { place, rgba: texels.flat_map(|[grey, opacity]| [grey, grey, grey, opacity]).collect() }
    }
}
