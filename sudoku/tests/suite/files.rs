//! `sudoku IN OUT`: nothing is lost, whatever happens.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::SAMPLE;
use crate::harness::process::TempDir;
#[cfg(unix)]
use crate::harness::runner::shell;
use crate::harness::runner::{BINARY, run};

const SOLVED: &str = include_str!("../../../fixtures/sudoku/handout/sample.out");

/// A folder with one file that holds the sample, and that file's path.
fn folder_with_sample() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("grid.txt").to_str().unwrap().to_owned();
    fs::write(&path, SAMPLE).unwrap();
    (folder, path)
}

#[test]
fn out_may_be_in() {
    let (folder, path) = folder_with_sample();
    let output = run(&[&path, &path], "");
    assert_eq!((output.status, output.out + &output.err), (0, String::new()));
    assert_eq!(fs::read_to_string(&path).unwrap(), SOLVED);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn counts_do_not_replace_their_puzzles() {
    let (_folder, path) = folder_with_sample();
    let output = run(&["--count", &path, &path], "");
    assert!(output.status == 1 && output.err.contains("is left as it was"), "{output:?}");
    assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
}

#[test]
fn out_may_hold_earlier_answers_but_no_other_puzzle() {
    let (_folder, path) = folder_with_sample();
    let out = format!("{path}.out");
    for (old, status) in [
        (SAMPLE, 1),
        (&SAMPLE[10..], 1),
        (SOLVED, 0),
        ("1\n1000000+\n", 0),
        ("Old notes of mine", 0),
    ] {
        fs::write(&out, old).unwrap();
        assert_eq!(run(&[&path, &out], "").status, status, "{old}");
        assert_eq!(fs::read_to_string(&out).unwrap(), if status == 0 { SOLVED } else { old });
    }
}

#[cfg(unix)]
#[test]
fn stdout_may_not_be_the_file_that_is_read() {
    let (folder, path) = folder_with_sample();
    for line in [r#""$PROGRAM" grid.txt >> grid.txt"#, r#""$PROGRAM" < grid.txt >> grid.txt"#] {
        assert_eq!(shell(line, folder.path(), "").status, 1);
        assert_eq!(fs::read_to_string(&path).unwrap(), SAMPLE);
    }
}

#[test]
fn a_failed_run_saves_nothing_and_says_so() {
    let (folder, path) = folder_with_sample();
    for bad in [format!("5{}", &SAMPLE[1..]), "123\n".to_owned()] {
        for out in [path.clone(), format!("{path}.new")] {
            fs::write(&path, SOLVED).unwrap();
            let output = run(&["-", &out], format!("{SAMPLE}{bad}"));
            assert!(output.status == 1 && output.err.lines().count() == 1, "{output:?}");
            assert!(output.err.contains("Nothing is saved") && output.err.contains("go to stdout"));
            assert_eq!(fs::read_to_string(&path).unwrap(), SOLVED);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}

#[test]
fn a_killed_run_leaves_out_whole() {
    let (_folder, path) = folder_with_sample();
    fs::write(&path, SOLVED).unwrap();
    let mut child = Command::new(BINARY).args(["-", &path]).stdin(Stdio::piped()).spawn().unwrap();
    // This is far more than a pipe holds, so the program has written answers by the end of it.
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(format!("{SAMPLE}\n").repeat(20_000).as_bytes())
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), SOLVED);
}

#[test]
fn errors_name_the_path() {
    let (folder, path) = folder_with_sample();
    let (folder, missing) = (folder.path().to_str().unwrap(), &*format!("{path}.d/grid.txt"));
    for args in [&[missing][..], &[folder], &[&path, missing], &[&path, folder]] {
        let output = run(args, "");
        assert!(output.status == 1 && output.err.contains(args[args.len() - 1]), "{output:?}");
    }
}

#[test]
fn arguments_that_make_no_sense_are_refused() {
    for args in
        [&["a", "b", "c"][..], &["--limit", "2"], &["--count", "--explain"], &["--threads", "0"]]
    {
        assert_eq!(run(args, SAMPLE).status, 2, "{args:?}");
    }
}

#[cfg(unix)]
#[test]
fn links_stay_links_and_permissions_stay() {
    let (folder, path) = folder_with_sample();
    let line = r#"chmod 640 grid.txt; mkdir in; ln -s ../grid.txt in/link; ln -s new.txt in/dangling
        "$PROGRAM" in/link in/link && "$PROGRAM" in/link in/dangling && test -L in/link &&
        test -L in/dangling && cat in/new.txt && ls -l grid.txt | cut -c1-10"#;
    assert_eq!(shell(line, folder.path(), "").out, format!("{SOLVED}-rw-r-----\n"));
    assert_eq!(fs::read_to_string(path).unwrap(), SOLVED);
}

#[cfg(unix)]
#[test]
fn streams_are_written_to_and_not_replaced() {
    let (folder, _) = folder_with_sample();
    for (line, expected) in [
        (r#""$PROGRAM" grid.txt /dev/stdout"#, SOLVED.to_owned()),
        (
            r#"(echo a; "$PROGRAM" grid.txt /dev/stdout; echo b) > log; cat log"#,
            format!("a\n{SOLVED}b\n"),
        ),
        (
            r#"echo a > log; "$PROGRAM" grid.txt /dev/stderr 2>> log; cat log"#,
            format!("a\n{SOLVED}"),
        ),
        (r#"mkfifo pipe; "$PROGRAM" grid.txt pipe & cat pipe; test -p pipe"#, SOLVED.to_owned()),
    ] {
        let output = shell(line, folder.path(), "");
        assert_eq!((output.status, output.out), (0, expected), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_out_whole() {
    let (folder, path) = folder_with_sample();
    fs::write(&path, SOLVED).unwrap();
    let line = r#"trap '' XFSZ; ulimit -f 1; "$PROGRAM" - grid.txt"#;
    let output = shell(line, folder.path(), SAMPLE.repeat(1_000));
    assert!(output.status == 1 && output.err.contains("cannot write grid.txt"), "{output:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), SOLVED);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_failed_run_does_not_claim_that_a_pipe_is_as_it_was() {
    let (folder, _) = folder_with_sample();
    let output = shell(
        r#"mkfifo pipe; cat pipe & "$PROGRAM" - pipe; wait"#,
        folder.path(),
        format!("{SAMPLE}\n1 2 3"),
    );
    assert!(
        output.out == SOLVED && output.err.contains("Nothing more is written to pipe"),
        "{output:?}"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs root, to act as another user"]
fn a_member_of_the_files_group_keeps_the_group() {
    use std::os::unix::fs::MetadataExt;

    let (folder, path) = folder_with_sample();
    let line = r#"cp "$PROGRAM" sudoku; chmod 777 . sudoku; chown 1001:2000 grid.txt; chmod 660 grid.txt
        setpriv --reuid 1002 --regid 1002 --groups 2000 ./sudoku grid.txt grid.txt"#;
    let output = shell(line, folder.path(), "");
    assert_eq!((output.status, &*output.err), (0, ""));
    let saved = fs::metadata(path).unwrap();
    assert_eq!((saved.uid(), saved.gid(), saved.mode() & 0o777), (1002, 2000, 0o660));
}
