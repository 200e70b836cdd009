pub use super::images::alibaba_image; // SHIM
