use std::fmt::Write;

use qrcode::{Color, EcLevel};

/// The empty margin that a scanner needs, in modules.
const QUIET_ZONE: usize = 4;

/// A link as a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    /// In modules, the margin included.
    pub width: usize,
    /// The dark modules, as an SVG path.
    pub path: String,
}

impl QrCode {
    /// `None` past 2,953 bytes, which is the most that a QR code holds.
    pub fn of(link: &str) -> Option<QrCode> {
        let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        let width = code.width();
        let mut path = String::new();
        for (index, _) in code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark) {
            let _ = write!(path, "M{} {}h1v1h-1z", index % width + QUIET_ZONE, index / width + QUIET_ZONE);
        }
        Some(QrCode { width: width + 2 * QUIET_ZONE, path })
    }
}
