//! All integration tests, in one binary because linking is slow.
//!
//! They use SQLite files, or new databases on the server that `TEST_POSTGRES_URL` names.

mod binary;
mod conversations;
mod layers;
mod locales;
mod storage;
mod support;
