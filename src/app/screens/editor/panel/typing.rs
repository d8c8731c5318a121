//! Typing in the panel.

use super::as_text;
use super::rows::{self, ONE_LINE};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::Vec2;
use crate::app::screens::editor::Editor;
use crate::app::screens::editor::commands::EditorCommand;
use crate::app::screens::parts::type_into;
use crate::app::ui::{TextEvent, TextField};
use crate::config::MAX_NAME_CHARACTERS;
use crate::editor::{Edit, Field, Owner, SaveAs};

/// What is being typed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typed {
    Field(Field),
    /// The name of a pack to save the mission in.
    Pack,
}

impl Editor {
    /// Opens a text field that was clicked at `at`.
    pub(super) fn start_typing(&mut self, typed: Typed, at: Vec2) {
        let (text, most) = match typed {
            Typed::Field(field) => {
                (field.get(self.config()).as_ref().map(as_text), field.declared.form.most_characters())
            }
            Typed::Pack => (self.file.pack(), MAX_NAME_CHARACTERS),
        };
        let text = text.unwrap_or_default();
        let field =
            if most > ONE_LINE { TextField::wrapped(&text, most, at) } else { TextField::new(&text, most) };
        self.panel.typing = Some((typed, field));
    }

    /// Opens the field for what the selected sign says.
    pub(in crate::app::screens::editor) fn type_on_sign(&mut self) {
        let says =
            self.selected().and_then(|sign| Owner::Item(sign).fields().find(|field| field.key() == "says"));
        says.into_iter().for_each(|field| self.start_typing(Typed::Field(field), Vec2::ZERO));
    }

    /// Passes the input to the text field, and returns true if the field used it up. A click elsewhere or the Save key
    /// ends the typing, and then has its usual effect too.
    pub(in crate::app::screens::editor) fn type_in_panel(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> bool {
        let Some((typed, text)) = &mut self.panel.typing else { return false };
        match (type_into(text, input, context), *typed) {
            (TextEvent::Cancelled, _) => self.panel.typing = None,
            // Saving makes a file, so only Enter does that.
            (TextEvent::Entered(pack), Typed::Pack) if input.pressed(Button::Confirm) => {
                self.panel.typing = None;
                match pack.trim() {
                    "" => {}
                    pack if self.file.pack().as_deref() == Some(pack) => {
                        self.file.save(SaveAs::Itself, context)
                    }
                    pack => self.file.save(SaveAs::InPack(pack.into()), context),
                }
            }
            // An invalid value leaves the field open, so that the player can correct it.
            (TextEvent::Entered(text), Typed::Field(field)) if input.pressed(Button::Confirm) => {
                match field.parse(&text) {
                    Ok(_) => self.finish_typing(context),
                    Err(expected) => context.notices.warn(format!("{}: {expected}.", rows::label(field))),
                }
            }
            (TextEvent::Entered(_), _) => {
                self.finish_typing(context);
                return input.mouse.over.is_none() || !input.typed.is_empty();
            }
            (TextEvent::Typing, _) if input.pressed(EditorCommand::Save.button()) => {
                self.finish_typing(context);
                return !input.typed.is_empty();
            }
            (TextEvent::Typing | TextEvent::Copied(_) | TextEvent::WantsPaste, _) => {}
        }
        true
    }

    pub(in crate::app::screens::editor) fn finish_typing(&mut self, context: &mut Context) {
        let Some((Typed::Field(field), text)) = self.panel.typing.take() else { return };
        match field.parse(&text.text()) {
            Ok(value) => self.apply_edit(&Edit::Set(field, value), &mut context.notices),
            Err(expected) => {
                context.notices.warn(format!("{} is left as it was: {expected}.", rows::label(field)))
            }
        }
    }
}
