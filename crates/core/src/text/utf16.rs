//! Offsets as JavaScript counts them.

/// Maps bytes to the UTF-16 units of the text that `TextDecoder` makes of them.
pub(crate) struct Utf16Offsets {
    /// Both offsets, after each character that is not one byte long.
    checkpoints: Vec<(u32, u32)>,
}

impl Utf16Offsets {
    pub fn new(source: &[u8]) -> Self {
        let mut checkpoints = vec![(0, 0)];
        let (mut byte, mut unit) = (0, 0);
        for chunk in source.utf8_chunks() {
            let invalid = Some((chunk.invalid().len(), 1)).filter(|&(bytes, _)| bytes > 0);
            for (bytes, units) in
                chunk.valid().chars().map(|character| (character.len_utf8(), character.len_utf16())).chain(invalid)
            {
                (byte, unit) = (byte + bytes as u32, unit + units as u32);
                checkpoints.extend((bytes > 1).then_some((byte, unit)));
            }
        }
        Self { checkpoints }
    }

    pub fn to_utf16(&self, offset: usize) -> usize {
        let (byte, unit) = self.checkpoints[self.checkpoints.partition_point(|&(byte, _)| byte as usize <= offset) - 1];
        unit as usize + (offset - byte as usize)
    }

    pub fn to_bytes(&self, offset: usize) -> usize {
        let (byte, unit) = self.checkpoints[self.checkpoints.partition_point(|&(_, unit)| unit as usize <= offset) - 1];
        (offset - unit as usize).saturating_add(byte as usize)
    }
}
