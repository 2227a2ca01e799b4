//! Graph searches that can be stepped through, and the terminal program that teaches them.

pub mod app;
pub mod classroom;
pub mod cli;
pub mod export;
pub mod formats;
pub mod generate;
pub mod layout;
pub mod lesson;
pub mod search;
pub mod store;
pub mod study;
pub mod terminal;
pub mod text;
pub mod timeline;
pub mod view;
pub mod world;
