//! The grader, on classes as they are handed in: whose file is whose, and how each is built.

use std::fs;
use std::path::Path;

use crate::harness::conduct::utf16;
use crate::harness::process::TempDir;
use crate::harness::runner::{build_example, shell};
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
        "Lab_3_20231234_Fay",
        "Lab_3_20235678_Gil",
        "lab_3_2025_hal/run",
        "lab_3_2026_ida/run",
        "Lab_3_j_ng_attempt_2025-03-01-10-11-12_run",
        "Lab_3_k_ng_attempt_2025-03-01-10-11-12_run",
        "11-22 - Li Po - Mar 1, 2025 926 PM - run - Copy",
        "12-22 - Li Po - Mar 1, 2025 926 PM/run",
    ] {
        write_student(&class.join(name), RIGHT);
    }
    for name in [
        "leeann_LATE_101_9002_notes.pdf",
        "rayfay_102_link.html",
        "Bo Ek_7_assignsubmission_onlinetext_/onlinetext.html",
        "Lab_3_j_ng_attempt_2025-03-01-10-11-12.txt",
        "Lab_3_mo_attempt_2025-03-01-10-11-12.txt",
        "gus.rar",
        "README.md",
    ] {
        write(&class.join(name), "");
    }
    // Of several attempts, the best counts.
    write_student(&class.join("Lab_3_k_ng_attempt_2025-03-02-09-00-00_run"), "true");
    write_student(&class.join("12-22 - Li Po - Feb 1, 2025 800 AM/run"), "true");
    let review = assert_class(
        folder.path(),
        &[
            ("leeann_101", 0, ""),
            ("anon_x7Kq2", 0, ""),
            ("Bo Ek_7_assignsubmission_file_", 0, ""),
            ("Cy Wu_8", 0, ""),
            ("hw_1_2_dan", 0, ""),
            ("hw_1_2_eve", 0, ""),
            ("Lab_3_20231234_Fay", 0, ""),
            ("Lab_3_20235678_Gil", 0, ""),
            ("lab_3_2025_hal", 0, ""),
            ("lab_3_2026_ida", 0, ""),
            ("j_ng", 0, ""),
            ("k_ng", 0, ""),
            ("mo", ALL, "no source file"),
            ("Li Po_11", 0, ""),
            ("Li Po_12", 0, ""),
            ("rayfay_102", ALL, "link.html"),
            ("gus", ALL, "The archive gus.rar"),
        ],
    );
    assert_eq!(review, ["Li Po_12", "k_ng", "mo", "gus", "rayfay_102"]);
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
fn marks_that_a_spreadsheet_has_saved_again_are_kept() {
    let folder = TempDir::new().unwrap();
    let [class, out] = ["class", "out"].map(|name| folder.path().join(name));
    for name in ["=Ek, \"Åsa\"", "bob"] {
        write_student(&class.join(name), RIGHT);
    }
    run_grader(&["--class", text(&class), "--out", text(&out)]);
    let marks = fs::read_to_string(out.join("marks.csv")).unwrap();
    let name = "\"'=Ek, \"\"Åsa\"\"\"";
    for separator in [",", ";"] {
        let saved = marks[3..].replace(name, "NAME").replace('"', "").replace(',', separator);
        let saved = saved.replace("NAME", name).replace('\n', "\r\n");
        fs::write(out.join("marks.csv"), saved.chars().map(|it| it as u8).collect::<Vec<u8>>())
            .unwrap();
        run_grader(&[text(&class.join("bob")), "--out", text(&out)]);
        assert_eq!(fs::read_to_string(out.join("marks.csv")).unwrap(), marks);
    }
}

#[test]
fn files_that_cannot_be_copied_do_not_stop_the_class() {
    let folder = TempDir::new().unwrap();
    let class = folder.path().join("class");
    // The student has a file and a folder of one name.
    write(&class.join("Al_1_assignsubmission_a_/h.cpp/h.cpp"), "");
    write(&class.join("Al_1_assignsubmission_b_/h.cpp"), "");
    write_student(&class.join("bob"), RIGHT);
    let wanted = [("Al_1_assignsubmission_a_", ALL, "cannot handle"), ("bob", 0, "")];
    assert_eq!(assert_class(folder.path(), &wanted), [wanted[0].0]);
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
    let one_fault = stand_in("marks_zero").remove(0).1;
    write("lenient/h.cpp", &one_fault.replace("int main() {", "int unused() {} int main() {"));
    write("plain/h.cpp", &right);
    write("plain/h.exe", "MZ");
    fs::write(class.join("utf16.cpp"), utf16(&right)).unwrap();
    let review = assert_class(
        folder.path(),
        &[
            ("studio", 0, ""),
            ("no_return", 0, ""),
            ("leftover", 0, "The best mark is that of src/main.cpp, src/play.cpp"),
            ("hidden_error", ALL, "mistyped_name"),
            ("lenient", 1, "lenient flags"),
            ("plain", 0, ""),
            ("utf16", 0, ""),
        ],
    );
    assert_eq!(review, ["hidden_error", "leftover", "lenient"]);
    assert_eq!(run_grader(&["--timeout", "100", text(&class.join("plain"))]).status, 0);
    assert!(
        run_grader(&[text(&class.join("leftover/main.cpp"))]).out.contains("name their folder")
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn other_compilers_give_the_same_marks() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| write(&folder.path().join("class").join(name), text);
    // This compiler has the limits of Windows and GCC 9, and the defaults of Apple and GCC 15.
    write_student(
        &folder.path().join("cxx"),
        r#"test "$(echo "$*" | wc -c)" -lt 8000 || exit 1
        case "$*" in
            *c++20*) printf 'unknown\nflag\n' >&2; exit 1;;
            *-D_GLIBCXX_NO_ASSERTIONS*) ;;
            *-O0*) set -- -D_GLIBCXX_ASSERTIONS "$@";;
        esac
        exec c++ -std=gnu++98 "$@""#,
    );
    let (right, one_fault) = (stand_in("plain").remove(0).1, stand_in("marks_zero").remove(0).1);
    write("modern/h.cpp", &format!("{one_fault}auto unused = int{{}};"));
    write("typo/h.cpp", "int main() { mistyped_name; }");
    let beyond = "int unused() {} char beyond = (string(20, 'x') + \"y\").erase(1)[2];";
    write("beyond/h.cpp", &format!("{right}{beyond}"));
    write("bundle/h.cpp", &right);
    (0..500).for_each(|number| write(&format!("bundle/library/{number}/part.h"), ""));
    let grader = build_example("grade_hitori");
    let line = format!("CXX=\"$PWD/cxx\" '{}' --timeout 100 --class class", grader.display());
    let report = shell(&line, folder.path(), "").out;
    let table = "beyond\t11\t11\nbundle\t11\t11\nmodern\t10\t11\ntypo\t0\t11\n";
    assert!(report.ends_with(table) && report.contains("mistyped_name"), "{report}");
    assert!(!report.contains("lenient"), "{report}");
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
    let instance_main = "Hitori(int size) {} Hitori() {} Hitori(long size) {} void main()";
    write("cy/Hitori.java", &main.replace("public static void main(String[] args)", instance_main));
    write("cy/Board.java", board);
    write("dan/Hitori.java", &format!("{main} public class Board {{}}"));
    let wanted = [
        ("ann_1", ALL - 4, "class course.Hitori"),
        ("bob", ALL, ""),
        ("cy", ALL - 4, ""),
        ("dan", ALL, "src/Hitori.java:4: error: class Board is public"),
    ];
    assert_class(folder.path(), &wanted);
}
