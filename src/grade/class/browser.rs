//! Reading a class in a browser's worker, a piece at a time: a download may be far larger than its sources.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::batch::Batch;
use super::group::Group;
use crate::grade::words::Words;
use crate::workshop::protocol::File;

/// Each read is a round trip to the browser.
const BUFFER_BYTES: usize = 16 * 1024;

#[wasm_bindgen]
extern "C" {
    /// The files that were chosen, in step with their paths. `src/web/workshop/classes.js` makes it.
    pub type Shelf;

    #[wasm_bindgen(method)]
    fn size(this: &Shelf, index: usize) -> f64;

    #[wasm_bindgen(method, catch)]
    fn slice(this: &Shelf, index: usize, start: f64, length: usize) -> Result<Vec<u8>, JsValue>;
}

struct Shelved {
    shelf: Rc<Shelf>,
    index: usize,
    position: u64,
}

pub fn read(starter: &[File], paths: &[String], shelf: Shelf) -> Result<Group, Words> {
    let shelf = Rc::new(shelf);
    let open = move |index| {
        Ok(BufReader::with_capacity(BUFFER_BYTES, Shelved { shelf: Rc::clone(&shelf), index, position: 0 }))
    };
    Batch::open(paths, open)?.take_all(starter)
}

impl Read for Shelved {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.shelf.slice(self.index, self.position as f64, buffer.len());
        let bytes = bytes.map_err(|_| io::Error::from(io::ErrorKind::NotFound))?;
        let count = bytes.as_slice().read(buffer)?;
        self.position = self.position.saturating_add(count as u64);
        Ok(count)
    }
}

impl Seek for Shelved {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => (self.shelf.size(self.index) as u64).checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
