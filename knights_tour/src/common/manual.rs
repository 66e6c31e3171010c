//! Holding a table of measured figures in the README against the code. For tests only.

/// Fails unless the README has a table row for each idea, with its figures. `None` is a dash.
pub fn assert_table<const N: usize>(rows: &[(&str, [Option<u64>; N])]) {
    let row = |(idea, figures): &(&str, [Option<u64>; N])| {
        let figures = figures.map(|figure| figure.map_or("–".to_owned(), with_commas));
        format!("| {idea} | {} |\n", figures.join(" | "))
    };
    let table: String = rows.iter().map(row).collect();
    assert!(include_str!("../../README.md").contains(&table), "README.md should have:\n{table}");
}

fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
