//! Flags that take a number.

use super::failure::Failure;
use super::program::Args;
use super::quote::quote;

/// The number that `flag` is given, as `flag=N` or `flag N`, or `None` if `arg` is another flag.
pub fn flag_value(flag: &str, arg: &str, rest: &mut Args) -> Result<Option<u64>, Failure> {
    let value = match arg.split_once('=') {
        Some((name, value)) if name == flag => value.into(),
        None if arg == flag => rest.next().unwrap_or_default(),
        _ => return Ok(None),
    };
    let value = value.to_string_lossy();
    match value.parse() {
        Ok(number @ 1..) => Ok(Some(number)),
        _ => Err(Failure::Usage(format!(
            "{flag} needs a whole number from 1 to {}, not {}",
            u64::MAX,
            quote(&value)
        ))),
    }
}
