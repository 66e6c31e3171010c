//! Every rung of the lesson gives the textbook's answers, in no more calls.

#[path = "../../examples/lesson_magic_square.rs"]
pub mod lesson;

use std::ops::ControlFlow::Continue;

use magic_square::{MagicSquare, trace};

#[test]
fn each_rung_is_right_and_no_worse_than_the_last() {
    for text in [
        lesson::PATTERNS[0],
        "*",
        "* * 4 *",
        "* * * * * * 8 1 *",
        "16 * * 13 * 10 * 8 9 * 7 * * 15 14 *",
    ] {
        let (pattern, mut squares): (MagicSquare, _) = (text.parse().unwrap(), Vec::new());
        let mut calls = trace(&pattern, |call| {
            squares.extend(call.solution().cloned());
            Continue(())
        })
        .calls;
        for (name, rung) in &lesson::RUNGS[..4] {
            let mut tally = lesson::ladder::Tally::new(&pattern, Default::default());
            rung(&mut pattern.clone(), 0, &mut tally);
            assert!(tally.found == squares && tally.calls.count <= calls, "{name} on {text}");
            calls = tally.calls.count;
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs a C++ compiler"]
fn the_primers_program_prints_what_its_answer_says() {
    use crate::harness::{process::TempDir, runner};

    let page = std::fs::read_to_string(runner::root().join("README.md")).unwrap();
    let code = page.split("```cpp\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = TempDir::new().unwrap();
    let run = |code: &str| runner::shell("c++ -xc++ - && ./a.out", folder.path(), code).out;
    assert_eq!(run(code), "123\n132\n213\n231\n312\n321\n");
    assert_eq!(run(&code.replace("used[number] = false;", "")), "123\n");
    assert_eq!(run(&code.replace("place == 3", "false")), "");
}
