pub use super::aos::EXPORTS as ID_AND_NAME; // SHIM
