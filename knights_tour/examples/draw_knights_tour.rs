//! Draws the first tour from the lower left corner of a 5 × 5 board:
//! `cargo run --example draw_knights_tour > knights_tour/picture.svg`.

use std::ops::ControlFlow;

use knights_tour::{Board, solve_pruned};

const SIZE: i32 = 5;
const SQUARE: i32 = 64;

fn main() {
    let mut board = Board::new(SIZE as usize).expect("the size is legal");
    solve_pruned(board, SIZE - 1, 0, |tour| {
        board = *tour;
        ControlFlow::Break(())
    });
    let width = SIZE * SQUARE;
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{width}" font-family="sans-serif" font-size="14" text-anchor="middle">"#
    );
    let mut moves: Vec<(u8, i32, i32)> = Vec::new();
    for row in 0..SIZE {
        for col in 0..SIZE {
            let (x, y, fill) =
                (col * SQUARE, row * SQUARE, if (row + col) % 2 == 0 { "tan" } else { "linen" });
            println!(r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{fill}"/>"#);
            moves
                .extend(board.get(row, col).map(|number| (number, x + SQUARE / 2, y + SQUARE / 2)));
        }
    }
    moves.sort_unstable();
    let points: Vec<String> = moves.iter().map(|(_, x, y)| format!("{x},{y}")).collect();
    println!(
        r#"<polyline points="{}" fill="none" stroke="navy" stroke-width="2"/>"#,
        points.join(" ")
    );
    for (number, x, y) in moves {
        let fill = if number == 1 { "gold" } else { "white" };
        println!(
            r#"<circle cx="{x}" cy="{y}" r="13" fill="{fill}" stroke="navy"/><text x="{x}" y="{}">{number}</text>"#,
            y + 5
        );
    }
    println!("</svg>");
}
