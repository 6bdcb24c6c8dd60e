//! The whole methane assignment: `cargo run -p chem-balance --example methane`.
//!
//! How much methane and oxygen make 5 mol of water by `xm CH4 + xo O2 -> xc CO2 + xw H2O`?

use std::io::{self, Write};

use nalgebra::{Matrix4, Vector4};

fn main() -> io::Result<()> {
    write_answer(&mut io::stdout())
}

/// Solves `Ax = b`, and writes the two amounts.
pub(crate) fn write_answer(out: &mut impl Write) -> io::Result<()> {
    #[rustfmt::skip]
    let a = Matrix4::new(
    //  xm   xo    xc    xw
        1.0, 0.0, -1.0,  0.0, // C:     xm = xc
        4.0, 0.0,  0.0, -2.0, // H:     4 xm = 2 xw
        0.0, 2.0, -2.0, -1.0, // O:     2 xo = 2 xc + xw
        0.0, 0.0,  0.0,  1.0, // water: xw = 5
    );
    let b = Vector4::new(0.0, 0.0, 0.0, 5.0);

    let x = a.lu().solve(&b).expect("A is invertible");
    writeln!(out, "Methane (CH4) required: {} mol", x[0])?;
    writeln!(out, "Oxygen (O2) required: {} mol", x[1])
}
