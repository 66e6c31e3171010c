//! The grader, on classes as they are handed in: whose file is whose, and how each is built.

use std::fs;
use std::path::Path;

use crate::harness::conduct::utf16;
use crate::harness::process::TempDir;
use crate::harness::runner::shell;
use crate::harness::students::{assert_class, run_grader, stand_in, write, write_student};

const RIGHT: &str = r#""$PROGRAM""#;
const HELLO: &str = "#include <iostream>\nint main() { std::cout << \"Hello World!\\n\"; }\n";

/// The number of cases.
const ALL: usize = 11;

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn everyone_in_a_download_gets_one_row() {
    let folder = TempDir::new().unwrap();
    let class = folder.path().join("class");
    for name in [
        "leeann_LATE_101_9001_my_run",
        "LATE_anon_x7Kq2_9003_run",
        "Bo Ek_7_assignsubmission_file_/run",
        "Cy Wu_8_assignsubmission_file_run",
        "hw_1_2_dan",
        "hw_1_2_eve",
    ] {
        write_student(&class.join(name), RIGHT);
    }
    for name in [
        "leeann_LATE_101_9002_notes.pdf",
        "rayfay_102_link.html",
        "Bo Ek_7_assignsubmission_onlinetext_/onlinetext.html",
        "gus.rar",
        "README.md",
    ] {
        write(&class.join(name), "");
    }
    let review = assert_class(
        folder.path(),
        &[
            ("leeann_101", 0, ""),
            ("anon_x7Kq2", 0, ""),
            ("Bo Ek_7_assignsubmission_file_", 0, ""),
            ("Cy Wu_8", 0, ""),
            ("hw_1_2_dan", 0, ""),
            ("hw_1_2_eve", 0, ""),
            ("rayfay_102", ALL, "link.html"),
            ("gus", ALL, "The archive gus.rar"),
        ],
    );
    assert_eq!(review, ["gus", "rayfay_102"]);
}

#[test]
fn two_students_of_one_name_get_a_feedback_file_each() {
    let folder = TempDir::new().unwrap();
    write_student(&folder.path().join("class/ann/run"), RIGHT);
    write_student(&folder.path().join("class/ann.sh"), "echo Your name?");
    let wanted = [("ann", 0, "11 of 11"), ("ann (2)", ALL, "It solves no puzzle")];
    assert_eq!(assert_class(folder.path(), &wanted), ["ann (2)"]);
}

#[test]
fn grading_again_keeps_the_other_marks() {
    let folder = TempDir::new().unwrap();
    let [class, out, cases] = ["class", "out", "cases"].map(|name| folder.path().join(name));
    let read = |name: &str| fs::read_to_string(out.join(name)).unwrap();
    write_student(&class.join("ann"), "true");
    write_student(&class.join("bob"), "true");
    let report = run_grader(&["--class", text(&class), "--out", text(&out)]).out;
    assert!(report.contains("before you use them:\n  ann: It solves no puzzle."), "{report}");

    write_student(&class.join("bob"), RIGHT);
    run_grader(&[text(&class.join("bob")), "--out", text(&out)]);
    let marks = read("marks.csv");
    let rows: Vec<&str> = marks.lines().skip(1).map(|row| &row[..8]).collect();
    assert_eq!(rows, ["\"ann\",0,", "\"bob\",11"]);
    assert!(read("review.csv").contains("ann") && !read("review.csv").contains("bob"));

    write(&cases.join("mine.in"), crate::SAMPLE);
    run_grader(&[text(&class.join("bob")), "--out", text(&out), "--cases", text(&cases)]);
    assert_eq!(read("marks-1.csv"), marks);
}

#[test]
fn a_mistyped_path_is_an_error() {
    let report = run_grader(&["no-such-student"]);
    assert!(report.status == 1 && report.out.is_empty() && report.err.contains("no-such-student"));
}

#[test]
#[ignore = "needs zip and unzip"]
fn zips_are_unpacked_outside_the_class() {
    let folder = TempDir::new().unwrap();
    write_student(&folder.path().join("hw/run"), RIGHT);
    let line = "mkdir class; zip -qr 'class/ann_1_2_[hw].zip' hw; zip -q class/bob.zip class/ann*; \
                head -c 100 class/bob.zip > class/cy.zip; \
                ln -s \"$PWD/hw/run\" link; zip -qy class/dan.zip link";
    assert_eq!(shell(line, folder.path(), "").status, 0);
    let wanted = [("ann_1", 0, ""), ("bob", 0, ""), ("cy", ALL, "damaged"), ("dan", ALL, "")];
    assert_eq!(assert_class(folder.path(), &wanted), ["cy", "dan"]);
    assert_eq!(fs::read_dir(folder.path().join("class")).unwrap().count(), 4);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn what_builds_on_a_students_machine_builds_here() {
    let folder = TempDir::new().unwrap();
    let (class, right) = (folder.path().join("class"), stand_in("plain").remove(0).1);
    let write = |name: &str, text: &str| write(&class.join(name), text);
    let with_main = |main: &str| right.replace("int main() {", main);
    let headers = "#include \"StdAfx.h\"\n#include <conio.h>\n#include <Windows.h>\n";
    let studio = with_main("void main() { _getch(); if (n) return;").replace("999", "INT_MAX");
    write("studio/h.cpp", &format!("{headers}{studio}"));
    write(
        "no_return/h.cpp",
        &with_main("int greet() { cout << \"Hi\\n\"; } int main() { greet();"),
    );
    write("leftover/ConsoleApplication1.cpp", HELLO);
    write("leftover/main.cpp", "void play(); int main() { play(); }");
    write("leftover/play.cpp", &with_main("void play() {"));
    write("hidden_error/a.cpp", HELLO);
    write("hidden_error/h.cpp", &with_main("int main() { mistyped_name;"));
    write("plain/h.cpp", &right);
    write("plain/h.exe", "MZ");
    fs::write(class.join("utf16.cpp"), utf16(&right, u16::to_le_bytes)).unwrap();
    let review = assert_class(
        folder.path(),
        &[
            ("studio", 0, ""),
            ("no_return", 0, ""),
            ("leftover", 0, "The best mark is that of src/main.cpp, src/play.cpp"),
            ("hidden_error", ALL, "mistyped_name"),
            ("plain", 0, ""),
            ("utf16", 0, ""),
        ],
    );
    assert_eq!(review, ["hidden_error", "leftover"]);
    assert_eq!(run_grader(&["--timeout", "100", text(&class.join("plain"))]).status, 0);
    assert!(
        run_grader(&[text(&class.join("leftover/main.cpp"))]).out.contains("name their folder")
    );
}

#[test]
#[ignore = "needs javac"]
fn java_programs_are_built_and_run() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| write(&folder.path().join("class").join(name), text);
    // It knows only the answer to the 4x4 sample, which passes two cases and both wrong sizes.
    let main = r#"package course; import java.util.Scanner;
        public class Hitori { public static void main(String[] args) { char größe = '│';
            for (int line = 0; line < 5; line++) new Scanner(System.in).nextLine();
            System.out.println(Board.ANSWER); } }"#;
    let board = r#"package course; public class Board { public static void main(String[] args) {}
        static String ANSWER = "1  2  5  3\n4  @  2  @\n@  6  3  5\n2  4  @  1"; }"#;
    write("ann_1_11_Hitori-1.java", &format!("\u{feff}{main}"));
    write("ann_1_12_Board-2.java", board);
    write(
        "ann_1_13_BoardTest.java",
        "import org.junit.Test; class BoardTest { @Test void it() {} }",
    );
    write("bob/Hitori.java", &main.replace("(Board.ANSWER);", "(Board.ANSWER); args[0].length();"));
    write("bob/Board.java", board);
    write("cy/Hitori.java", &main.replace("public static void main(String[] args)", "void main()"));
    write("cy/Board.java", board);
    let wanted = [("ann_1", ALL - 4, "class course.Hitori"), ("bob", ALL, ""), ("cy", ALL - 4, "")];
    assert_class(folder.path(), &wanted);
}
