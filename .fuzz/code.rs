#![no_main]

mod numbers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hoverslam::fuzzing::code(&String::from_utf8_lossy(bytes)));
