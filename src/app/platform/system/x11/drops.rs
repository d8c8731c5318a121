//! Takes files that are dropped on the window, by the XDND protocol.
//!
//! miniquad cannot read the `file://` addresses that file managers send, and loads the whole of any file that it can. So
//! the window names a hidden one of the game's own as its proxy, and file managers talk to that.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use anyhow::Result;
use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::window::GameWindow;

const VERSION: u32 = 5;
/// The most of a list of files that is read, in words of four bytes. Only the first file is used.
const MAX_LIST_WORDS: u32 = 4096;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndFinished,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        UriList: b"text/uri-list",
    }
}

pub(super) struct Drops {
    pub dropped: Option<PathBuf>,
    window: Window,
    proxy: Window,
    /// The window that the drop under way comes from.
    source: Window,
    atoms: Atoms,
}

impl Drops {
    pub fn accept(connection: &RustConnection, window: &GameWindow) -> Result<Self> {
        let (atoms, proxy) = (Atoms::new(connection)?.reply()?, connection.generate_id()?);
        connection.create_window(
            0,
            proxy,
            window.root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &Default::default(),
        )?;
        for owner in [proxy, window.id] {
            connection.change_property32(
                PropMode::REPLACE,
                owner,
                atoms.XdndAware,
                AtomEnum::ATOM,
                &[VERSION],
            )?;
            connection.change_property32(
                PropMode::REPLACE,
                owner,
                atoms.XdndProxy,
                AtomEnum::WINDOW,
                &[proxy],
            )?;
        }
        connection.flush()?;
        Ok(Self { dropped: None, window: window.id, proxy, source: 0, atoms })
    }

    pub fn handle(&mut self, connection: &RustConnection, event: &Event) -> Result<()> {
        let atoms = self.atoms;
        let answer = |to: Window, kind, data: [u32; 5]| {
            connection.send_event(false, to, EventMask::NO_EVENT, ClientMessageEvent::new(32, to, kind, data))
        };
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                answer(
                    message.data.as_data32()[0],
                    atoms.XdndStatus,
                    [self.window, 1, 0, 0, atoms.XdndActionCopy],
                )?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [source, _, time, ..] = message.data.as_data32();
                self.source = source;
                connection.convert_selection(
                    self.proxy,
                    atoms.XdndSelection,
                    atoms.UriList,
                    atoms.XdndSelection,
                    time,
                )?;
            }
            Event::SelectionNotify(_) => {
                let list = connection.get_property(
                    true,
                    self.proxy,
                    atoms.XdndSelection,
                    AtomEnum::ANY,
                    0,
                    MAX_LIST_WORDS,
                )?;
                self.dropped = first_file(&list.reply()?.value);
                answer(
                    self.source,
                    atoms.XdndFinished,
                    [self.window, self.dropped.is_some().into(), atoms.XdndActionCopy, 0, 0],
                )?;
            }
            _ => return Ok(()),
        }
        Ok(connection.flush()?)
    }
}

/// The path of the first file in a list of addresses such as `file:///home/me/my%20cave.toml`.
fn first_file(list: &[u8]) -> Option<PathBuf> {
    let address = list.split(|byte| b"\r\n\0".contains(byte)).find_map(|line| line.strip_prefix(b"file:"))?;
    // The name of this computer may stand between the two slashes and the path.
    let path = match address.strip_prefix(b"//") {
        Some(rest) => &rest[rest.iter().position(|&byte| byte == b'/')?..],
        None => address,
    };
    Some(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_file_s_path_is_read_from_any_form_of_its_address() {
        for list in [
            "file:///a/caf%C3%A9%201.toml\r\nfile:///b\r\n",
            "# A note\nfile://desk/a/café 1.toml",
            "file:/a/café%201.toml\0",
        ] {
            assert_eq!(first_file(list.as_bytes()), Some("/a/café 1.toml".into()), "{list}");
        }
        assert_eq!(first_file(b"https://example.com/a.toml"), None);
    }
}
