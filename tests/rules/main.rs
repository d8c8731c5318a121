//! The rules, tested through the public library.
