//! What is selected, and copying and pasting it.

use super::Editor;
use super::commands::EditorCommand;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::ui::Notices;
use crate::config::PropKind;
use crate::editor::{Clipping, Edit, Part};

impl Editor {
    /// The selected part, if there is just one.
    pub(super) fn selected(&self) -> Option<Part> {
        if let [part] = self.selection[..] { Some(part) } else { None }
    }

    pub(super) fn select(&mut self, parts: impl IntoIterator<Item = Part>) {
        let parts: Vec<_> = parts.into_iter().collect();
        self.panel.follow(!parts.is_empty(), parts != self.selection);
        self.selection = parts;
    }

    /// Adds a part to the selection, or takes it out if it is there.
    pub(super) fn toggle(&mut self, part: Part) {
        let mut parts = self.whole_parts();
        match parts.iter().position(|&other| other == part) {
            Some(index) => _ = parts.remove(index),
            None => parts.push(part),
        }
        self.select(parts);
    }

    /// The selected parts that can be handled together. A rock's corner stands for its rock.
    pub(super) fn whole_parts(&self) -> Vec<Part> {
        let parts = self.selection.iter().map(|&part| part.whole());
        parts.filter(|&part| part.is_item() || part == Part::Start).collect()
    }

    pub(super) fn forget_what_is_gone(&mut self) {
        let config = self.file.session.document.shown();
        self.selection.retain(|part| part.exists(config));
        if let [Part::Prop(index)] = self.selection[..]
            && config.props[index].kind != PropKind::Sign
        {
            self.prop_kind = config.props[index].kind;
        }
    }

    /// Puts the selection on the clipboard. Returns false if there is nothing in it to copy.
    pub(super) fn copy_selection(&self, context: &mut Context) -> bool {
        let parts = self.whole_parts();
        let Some(clipping) =
            self.placements().and_then(|placements| Clipping::of(self.config(), placements, &parts))
        else {
            return false;
        };
        context.copy_text(move || clipping.to_text().map_err(anyhow::Error::msg));
        let paste = EditorCommand::Paste.label();
        context.notices.tell(format!("Copied {}. Point at a place and press {paste}.", described(&parts)));
        true
    }

    /// Pastes at the pointer once the clipboard has answered, or in the middle of the map if the pointer is off it.
    pub(super) fn take_pasted(&mut self, input: &Input, context: &mut Context) {
        let Some(text) = (!self.is_in_mid_edit()).then(|| context.take_pasted_text()).flatten() else {
            return;
        };
        let map = super::Areas::of(context.size).map;
        let at = if map.contains(input.mouse.at) { input.mouse.at } else { map.center() };
        match Clipping::from_text(&text) {
            Ok(clipping) => {
                self.tool = super::Tool::Select;
                let place = self.viewport.projection(context.size).place(at);
                self.apply_edit(&Edit::Paste(clipping, place), &mut context.notices);
            }
            Err(reason) => context.notices.warn(reason),
        }
    }
}

/// Says what has been removed, unless it was only a point, whose loss can be seen where the player is looking.
pub(super) fn tell_of_removal(parts: &[Part], notices: &mut Notices) {
    if !matches!(parts, [Part::GroundPoint(_) | Part::RockPoint(..)]) {
        notices.tell(format!("Removed {}. {} undoes that.", described(parts), EditorCommand::Undo.label()));
    }
}

fn described(parts: &[Part]) -> String {
    if let [part] = parts { format!("the {}", part.noun()) } else { format!("{} things", parts.len()) }
}
