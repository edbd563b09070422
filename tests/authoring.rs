//! Any exercise: opening it, judging by it, making one and handing it out.
#![cfg(test)]

#[path = "authoring/folders.rs"]
mod folders;
#[path = "authoring/judging.rs"]
mod judging;
#[path = "authoring/keeping.rs"]
mod keeping;
#[path = "authoring/making.rs"]
mod making;
#[path = "authoring/quality.rs"]
mod quality;
#[path = "grade/support.rs"]
#[allow(dead_code, reason = "the judges' tests use the rest")]
mod solutions;
#[path = "session/storage.rs"]
#[allow(dead_code, reason = "the session's tests use the rest")]
mod storage;
mod support;
#[path = "support/zipping.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod zipping;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use fliperama::authoring::protocol::{Found, Question};
use fliperama::exercise::Exercise;
use fliperama::shell::{Language, Text};
use fliperama::workshop::protocol::{File, Upload};
use serde::de::DeserializeOwned;

const COUNTER: &str = r#"import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Counter counter = new Counter();
        while (true) {
            String line = in.nextLine();
            System.out.println("$" + line);
            switch (line) {
                case "up" -> counter.up();
                case "show" -> System.out.println(counter);
                case "end" -> { return; }
                default -> System.out.println("fail");
            }
        }
    }
}

class Counter {
    private int count;

    void up() {
        if (count < 3)
            count += 1;
        else
            count = 0;
    }

    public String toString() {
        return "n=" + count;
    }
}
"#;
const TESTS: &str = "[[tests]]\nlabel = 'zero'\ninput = '''\nshow\nend\n'''\noutput = '''\n$show\nn=0\n$end\n'''\n\n\
    [[tests]]\ninput = '''\nup\nshow\nend\n'''\noutput = '''\n$up\n$show\nn=1\n$end\n'''\n";

fn file(path: &str, text: &str) -> File {
    File { path: path.into(), text: text.into() }
}

fn counter() -> Vec<File> {
    vec![file("Main.java", COUNTER)]
}

/// On a stack as large as the command line's.
fn deeply<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, work).unwrap().join().unwrap()
    })
}

fn ask<T: DeserializeOwned>(question: &Question) -> Result<T, String> {
    let answer =
        deeply(|| fliperama::authoring::answer_json(&serde_json::to_string(question).unwrap()).unwrap());
    serde_json::from_str::<Result<T, Text>>(&answer).unwrap().map_err(|why| why.get(Language::English).into())
}

fn upload(path: &str, bytes: impl AsRef<[u8]>) -> Upload {
    Upload { path: path.into(), base64: STANDARD.encode(bytes) }
}

fn find(files: &[(&str, &str)]) -> Result<Found, String> {
    ask(&Question::Find(files.iter().map(|(path, text)| upload(path, text)).collect()))
}

fn exercise(files: &[(&str, &str)]) -> Exercise {
    let Found { mut exercises, refusals, .. } = find(files).unwrap();
    assert_eq!((exercises.len(), refusals), (1, Vec::new()));
    exercises.remove(0)
}
