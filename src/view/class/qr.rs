//! A QR code, dark on light whatever the theme, since not every phone reads the reverse.

use qrcode::{EcLevel, QrCode};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::app::Colours;
use crate::view::Pen;

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// Draws it as large as fits, at the left of `area`. Returns the columns that it took, if any.
pub fn draw(pen: &mut Pen, text: &str, area: Rect, ascii: bool) -> Option<u16> {
    // A screen is never torn or dirty, and less redundancy makes for larger modules.
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let modules = code.width() + 2 * QUIET_ZONE;
    // A module is so many columns wide and half rows high. ASCII has no half blocks.
    let room = usize::from(area.width).min(2 * usize::from(area.height));
    let scale = Some((room / modules) & !usize::from(ascii)).filter(|&scale| scale > 0)?;
    let [dark, light] = if pen.theme.colours == Colours::Many { [16, 231] } else { [0, 15] };
    let colour = |x: usize, y: usize| {
        let module =
            |at: usize| (at / scale).checked_sub(QUIET_ZONE).filter(|&at| at < code.width());
        let is_dark = module(x).zip(module(y)).is_some_and(|at| code[at] == qrcode::Color::Dark);
        Color::Indexed(if is_dark { dark } else { light })
    };
    let (columns, rows) = (modules * scale, (modules * scale).div_ceil(2));
    let top = area.y + (area.height - rows as u16) / 2;
    for (y, x) in (0..rows).flat_map(|y| (0..columns).map(move |x| (y, x))) {
        let (upper, lower) = (colour(x, 2 * y), colour(x, 2 * y + 1));
        // A background leaves no gap between rows, as a font's block may.
        let (symbol, style) = match upper == lower {
            true => (" ", Style::new().bg(upper)),
            false => ("▄", Style::new().bg(upper).fg(lower)),
        };
        pen.put(area.x + x as u16, top + y as u16, symbol, style);
    }
    Some(columns as u16)
}
