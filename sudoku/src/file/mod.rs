//! Reading and saving.

pub(crate) mod assembly;
pub(crate) mod error;
pub(crate) mod parse;
pub(crate) mod reader;
pub(crate) mod title;
