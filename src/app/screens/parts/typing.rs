//! Joins a text field to the clipboard.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::ui::{TextEvent, TextField};

/// Gives a frame's input to a field, and copies and pastes for it.
pub(in crate::app) fn type_into(field: &mut TextField, input: &Input, context: &mut Context) -> TextEvent {
    field.insert(&context.take_pasted_text().unwrap_or_default());
    let event = field.update(input);
    match &event {
        TextEvent::Copied(text) => {
            let text = text.clone();
            context.copy_text(|| Ok(text));
        }
        TextEvent::WantsPaste => context.ask_for_pasted_text(),
        TextEvent::Typing | TextEvent::Entered(_) | TextEvent::Cancelled => {}
    }
    event
}
