//! Damaged programs end in a message or a run, never in a panic. `scripts/fuzz` tries many more.
#![cfg(test)]

#[path = "../tools/fuzz/dice.rs"]
mod dice;
#[path = "../tools/fuzz/mutation.rs"]
mod mutation;
mod support;

const MUTANTS: u64 = 600;

#[test]
fn damaged_programs_are_refused_or_run() {
    let paths = ["tests/java/run", "tests/java/accept"].map(support::java_files).concat();
    let mut ran = 0;
    for (seed, path) in (0..MUTANTS).zip(paths.iter().cycle()) {
        let mutant = mutation::mutate(&std::fs::read_to_string(path).unwrap(), &mut dice::Dice(seed));
        let (thread, text) = (std::thread::Builder::new().stack_size(mutation::STACK_BYTES), mutant.clone());
        let result = thread.spawn(move || mutation::try_out(&text)).unwrap().join();
        ran += u64::from(result.unwrap_or_else(|_| panic!("seed {seed} on {}:\n{mutant}", path.display())));
    }
    assert!((MUTANTS / 20..MUTANTS / 2).contains(&ran), "{ran} ran; both ends must be reached often");
}
