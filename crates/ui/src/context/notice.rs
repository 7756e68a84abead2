use leptos::prelude::*;

/// A fault to show above the screen.
#[derive(Clone, Copy, Default)]
pub struct Notice {
    pub text: RwSignal<Option<String>>,
    /// How many changes of screen it outlasts.
    outlasts: StoredValue<u32>,
}

impl Notice {
    /// Shows a text for as long as the screen is open.
    pub fn show(self, text: impl Into<String>) {
        self.outlasts.set_value(0);
        self.text.set(Some(text.into()));
    }

    /// Shows a text until it is dismissed, since it is as true on the next screen.
    pub fn show_everywhere(self, text: impl Into<String>) {
        self.show(text);
        self.outlasts.set_value(u32::MAX);
    }

    /// Keeps the text for the screen that takes this one's place.
    pub fn hand_on(self) {
        self.outlasts.update_value(|changes| *changes = changes.saturating_add(1));
    }

    pub fn leave_screen(self) {
        match self.outlasts.get_value() {
            0 => self.text.set(None),
            changes => self.outlasts.set_value(changes - 1),
        }
    }
}
