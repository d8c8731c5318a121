//! The game's window as the window manager knows it: its place, and whether it is maximised or full screen.

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, Screen, Window,
};
use x11rb::rust_connection::RustConnection;

use crate::app::platform::system::desktop::WindowState;
use crate::files::WindowPlace;

/// How deep in a window manager's frames the window is looked for.
const MAX_DEPTH: u32 = 3;
/// A remembered place is used only if at least this many pixels of the window would be on the screen.
const MIN_VISIBLE: i32 = 100;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
    }
}

pub(super) struct GameWindow {
    pub id: Window,
    pub root: Window,
    atoms: Atoms,
}

impl GameWindow {
    /// Finds the window of the client that made `drawable`. All of one client's ids have the same high bits.
    pub fn find(connection: &RustConnection, root: Window, drawable: u32) -> Option<Self> {
        let is_ours = |id: &Window| (id ^ drawable) & !connection.setup().resource_id_mask == 0;
        let mut level = vec![root];
        for _ in 0..MAX_DEPTH {
            let trees: Vec<_> =
                level.iter().filter_map(|&parent| connection.query_tree(parent).ok()).collect();
            level = trees
                .into_iter()
                .filter_map(|tree| tree.reply().ok())
                .flat_map(|tree| tree.children)
                .collect();
            if let Some(id) = level.iter().copied().find(is_ours) {
                return Some(Self { id, root, atoms: Atoms::new(connection).ok()?.reply().ok()? });
            }
        }
        None
    }

    fn numbers(&self, connection: &RustConnection, property: Atom) -> Result<Vec<u32>> {
        let reply = connection.get_property(false, self.id, property, AtomEnum::ANY, 0, 32)?.reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    }

    pub fn state(&self, connection: &RustConnection) -> Result<WindowState> {
        let (size, corner) =
            (connection.get_geometry(self.id)?, connection.translate_coordinates(self.id, self.root, 0, 0)?);
        let states = self.numbers(connection, self.atoms._NET_WM_STATE)?;
        let (size, corner) = (size.reply()?, corner.reply()?);
        let place = WindowPlace {
            // miniquad gives the window static gravity, so its position is that of the inside of its frame.
            corner: [corner.dst_x, corner.dst_y],
            size: [size.width, size.height],
            is_maximised: self.maximised().iter().all(|state| states.contains(state)),
        };
        let is_full_screen = states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN);
        Ok(WindowState { place: (!is_full_screen).then_some(place), is_full_screen })
    }

    fn maximised(&self) -> [Atom; 2] {
        [self.atoms._NET_WM_STATE_MAXIMIZED_HORZ, self.atoms._NET_WM_STATE_MAXIMIZED_VERT]
    }

    /// Moves the window to its last place, unless that is no longer on the screen.
    pub fn restore(&self, connection: &RustConnection, screen: &Screen, place: WindowPlace) -> Result<()> {
        let ([x, y], [width, height]) =
            (place.corner.map(i32::from), [screen.width_in_pixels, screen.height_in_pixels].map(i32::from));
        if (MIN_VISIBLE - i32::from(place.size[0])..width - MIN_VISIBLE).contains(&x)
            && (0..height - MIN_VISIBLE).contains(&y)
        {
            connection.configure_window(self.id, &ConfigureWindowAux::new().x(x).y(y))?.check()?;
        }
        if place.is_maximised { self.ask_for(connection, self.maximised(), true) } else { Ok(()) }
    }

    /// miniquad's own way hides the window and never takes the state off again, which window managers get wrong.
    pub fn set_full_screen(&self, connection: &RustConnection, is_on: bool) -> Result<()> {
        self.ask_for(connection, [self.atoms._NET_WM_STATE_FULLSCREEN, 0], is_on)
    }

    /// Asks the window manager to add or remove one or two states.
    fn ask_for(&self, connection: &RustConnection, [first, second]: [Atom; 2], is_on: bool) -> Result<()> {
        const FROM_A_PROGRAM: u32 = 1;
        let message = ClientMessageEvent::new(
            32,
            self.id,
            self.atoms._NET_WM_STATE,
            [is_on.into(), first, second, FROM_A_PROGRAM, 0],
        );
        Ok(connection
            .send_event(
                false,
                self.root,
                EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
                message,
            )?
            .check()?)
    }
}
