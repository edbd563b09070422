//! Feeds damaged Java programs to the parser, the checker, the compiler and the machine. `scripts/fuzz` runs it.
#![no_main]

mod dice;
mod mutation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes).into_owned();
    let thread = std::thread::Builder::new().stack_size(mutation::STACK_BYTES);
    thread.spawn(move || mutation::try_out(&text)).expect("a thread starts").join().expect("nothing panics");
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mutant = mutation::mutate(&String::from_utf8_lossy(&bytes[..size]), &mut dice::Dice(seed.into()));
    // One change in eight is to the bytes, for the lexer's sake.
    if seed.is_multiple_of(8) || mutant.len() > max_size {
        return libfuzzer_sys::fuzzer_mutate(bytes, size, max_size);
    }
    bytes[..mutant.len()].copy_from_slice(mutant.as_bytes());
    mutant.len()
});
