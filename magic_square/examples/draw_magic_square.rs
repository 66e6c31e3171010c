//! Draws the recursion for a 2 × 2 with a 4 at the bottom left, as a tree:
//! `cargo run --example draw_magic_square > magic_square/picture.svg`.

use magic_square::MagicSquare;

const SLOT: usize = 22;
const ACROSS: usize = 90;
const DOWN: usize = 85;

fn main() {
    let mut square: MagicSquare = "* *\n4 *".parse().expect("the pattern is a square");
    let (mut shapes, mut leaves) = (String::new(), 0);
    draw(&mut square, 0, &mut leaves, &mut shapes);
    let (width, height) = (ACROSS * (leaves + 1) + 60, 5 * DOWN + 10);
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="14" text-anchor="middle">"#
    );
    println!(r#"<rect width="100%" height="100%" fill="white"/>"#);
    for num in 0..=4 {
        println!(r#"<text x="45" y="{}">num = {num}</text>"#, top(num) + SLOT + 5);
    }
    println!("{shapes}</svg>");
}

fn top(num: usize) -> usize {
    15 + DOWN * num
}

/// Draws the call for slot `num` above those that it makes, and returns the x of its middle.
fn draw(square: &mut MagicSquare, num: usize, leaves: &mut usize, shapes: &mut String) -> usize {
    let (row, col, y) = (num / 2, num % 2, top(num));
    let mut below = Vec::new();
    if num == 4 {
        *leaves += 1;
    } else if square.empty(row, col) {
        for value in 1..=4 {
            if !square.taken(value) {
                square.set(row, col, value);
                below.push(draw(square, num + 1, leaves, shapes));
                square.clear(row, col);
            }
        }
    } else {
        below.push(draw(square, num + 1, leaves, shapes));
    }
    let x = below.iter().sum::<usize>().checked_div(below.len()).unwrap_or(50 + ACROSS * *leaves);
    for other in below {
        *shapes +=
            &format!("<path d=\"M{x} {} L{other} {}\" stroke=\"gray\"/>\n", y + 2 * SLOT, y + DOWN);
    }
    for slot in 0..4 {
        let (left, up) = (x - SLOT + slot % 2 * SLOT, y + slot / 2 * SLOT);
        let fill = if slot == num { "gold" } else { "white" };
        *shapes += &format!(
            "<rect x=\"{left}\" y=\"{up}\" width=\"{SLOT}\" height=\"{SLOT}\" fill=\"{fill}\" stroke=\"black\"/>\n"
        );
        if let value @ 1.. = square.get(slot / 2, slot % 2) {
            *shapes +=
                &format!("<text x=\"{}\" y=\"{}\">{value}</text>\n", left + SLOT / 2, up + 16);
        }
    }
    if num == 4 {
        let verdict = if square.check_valid() { "magic" } else { "not magic" };
        *shapes += &format!("<text x=\"{x}\" y=\"{}\">{verdict}</text>\n", y + 3 * SLOT);
    }
    x
}
