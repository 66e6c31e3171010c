//! The grader, on programs that are right in another form and on wrong ones.

use crate::harness::students::{assert_fails, assert_passes};

#[test]
fn form_does_not_matter() {
    assert_passes(r#""$PROGRAM" | awk '{ sub(/ of /, " "); gsub(/ /, " \t"); print $0 "\r" }'"#);
    assert_passes(r#""$PROGRAM" | awk -v RS= '{ all = $0 "\n\n" all } END { printf "%s", all }'"#);
    assert_passes(
        r#""$PROGRAM" | sed 's/There were \(.*\) of.*/Total solutions: \1/; s/^$/Solution 7/'"#,
    );
    assert_passes(r#"echo 'Size (1-11)'; "$PROGRAM""#);
    assert_passes(r#"tee typed; "$PROGRAM" < typed"#);
}

#[test]
fn meaning_does() {
    assert_fails(r#""$PROGRAM" | sed 's/^4 9 2$/4 2 9/'"#, "column 2 adds up to 8, not 15");
    assert_fails(r#""$PROGRAM" | sed 's/^4 9 2$/5 5 5/'"#, "the number 2 is missing");
    assert_fails(r#"sed 's/^4 \* \*$/2 * */' | "$PROGRAM""#, "does not keep the givens");
    assert_fails(r#""$PROGRAM" --limit 7"#, "7 of 8 solutions, and misses [8 3 4 / 1 5 9 / 6 7 2]");
    assert_fails(r#""$PROGRAM" > out; cat out out"#, "is printed twice");
    assert_fails(r#""$PROGRAM" | sed 's/were 8/were 1/'"#, "counts 1 solutions, but there are 8");
    assert_fails(r#""$PROGRAM" | grep -v There"#, "does not say how many");
}
